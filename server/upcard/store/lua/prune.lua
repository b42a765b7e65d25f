-- Clear up after nodes whose lease has run out. Their players' tickets become orphans: kept for a while, but not paired.
-- KEYS: the prefix of the shared keys. ARGV: now, and when an orphan made now dies.
local shared, budget = KEYS[1], 5000
for _, node in ipairs(redis.call('ZRANGEBYSCORE', shared .. 'nodes', '-inf', '(' .. ARGV[1])) do
  for _, name in ipairs({'online', 'seated'}) do
    for _, player in ipairs(redis.call('SPOP', shared .. name .. ':' .. node, budget)) do
      budget = budget - 1
      if redis.call('HINCRBY', shared .. name, player, -1) <= 0 then
        redis.call('HDEL', shared .. name, player)
        local tickets = redis.call('HEXISTS', shared .. 'tickets:rated', player)
          + redis.call('HEXISTS', shared .. 'tickets:casual', player)
        if name == 'online' and tickets > 0 then redis.call('ZADD', shared .. 'orphans', ARGV[2], player) end
      end
    end
    if budget == 0 then return 1 end
  end
  redis.call('ZREM', shared .. 'nodes', node)
end
-- Apart from the loop above, since a node of the first release may have struck the dead one off.
for _, node in ipairs(redis.call('HKEYS', shared .. 'known')) do
  if not redis.call('ZSCORE', shared .. 'nodes', node) then redis.call('HDEL', shared .. 'known', node) end
end
for _, player in ipairs(redis.call('ZRANGEBYSCORE', shared .. 'orphans', '-inf', ARGV[1])) do
  redis.call('ZREM', shared .. 'orphans', player)
  redis.call('HDEL', shared .. 'tickets:rated', player)
  redis.call('HDEL', shared .. 'tickets:casual', player)
end
return 1
