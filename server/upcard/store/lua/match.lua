-- Turn two tickets into a match, if both are still as the pairing saw them. Any node can then seat it.
-- KEYS: the hub's prefix. ARGV: the pool, each player and their ticket, the room's code, the match.
local hub, tickets = KEYS[1], KEYS[1] .. 'tickets:' .. ARGV[1]
for i = 2, 4, 2 do
  if redis.call('HGET', tickets, ARGV[i]) ~= ARGV[i + 1] then return 0 end
  if redis.call('HEXISTS', hub .. 'online', ARGV[i]) == 0 then return 0 end
end
redis.call('HSET', hub .. 'matches', ARGV[6], ARGV[7])
redis.call('HSET', hub .. 'games', ARGV[2], ARGV[6], ARGV[4], ARGV[6])
redis.call('HDEL', tickets, ARGV[2], ARGV[4])
return 1
