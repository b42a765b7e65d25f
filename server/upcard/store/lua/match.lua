-- Turn two tickets into a match, if both are still as the pairing saw them. Any node can then seat it.
-- KEYS: the prefix of the shared keys. ARGV: the pool, each player and their ticket, the room's code, the match, and the lease that a
--       node must have to be trusted: one that has missed a few beats may be dead, and its players with it.
local shared, tickets = KEYS[1], KEYS[1] .. 'tickets:' .. ARGV[1]
local nodes = redis.call('ZRANGEBYSCORE', shared .. 'nodes', ARGV[8], '+inf')

local function reachable(player)
  for _, node in ipairs(nodes) do
    if redis.call('SISMEMBER', shared .. 'online:' .. node, player) == 1 then return true end
  end
  return false
end

for i = 2, 4, 2 do
  if redis.call('HGET', tickets, ARGV[i]) ~= ARGV[i + 1] then return 0 end
  if not reachable(ARGV[i]) then return 0 end
end
redis.call('HSET', shared .. 'matches', ARGV[6], ARGV[7])
redis.call('HSET', shared .. 'games', ARGV[2], ARGV[6], ARGV[4], ARGV[6])
redis.call('HDEL', tickets, ARGV[2], ARGV[4])
return 1
