-- Put a player on the leaderboard, or take them off. As a script, it can be run when Redis is full.
-- KEYS: the leaderboard. ARGV: the player, and their rating or nothing.
if ARGV[2] == '' then return redis.call('ZREM', KEYS[1], ARGV[1]) end
return redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])
