-- Add players to, and drop them from, one of a node's rosters. The shared hash counts the nodes that list each.
-- KEYS: the prefix of the shared keys. ARGV: the roster's name, the node, how many are added, the added, then the dropped.
local shared, name = KEYS[1], ARGV[1]
local own, counts = shared .. name .. ':' .. ARGV[2], shared .. name
local last_added = 3 + tonumber(ARGV[3])
for i = 4, #ARGV do
  local player = ARGV[i]
  if i <= last_added then
    if redis.call('SADD', own, player) == 1 then redis.call('HINCRBY', counts, player, 1) end
    if name == 'online' then redis.call('ZREM', shared .. 'orphans', player) end
  elseif redis.call('SREM', own, player) == 1 and redis.call('HINCRBY', counts, player, -1) <= 0 then
    redis.call('HDEL', counts, player)
    -- A ticket dies with its owner's last connection.
    if name == 'online' then
      redis.call('HDEL', shared .. 'tickets:rated', player)
      redis.call('HDEL', shared .. 'tickets:casual', player)
    end
  end
end
return 1
