-- Clear up after nodes whose lease has run out. Their players' tickets become orphans: kept for a while, but not paired.
-- KEYS: the hub's prefix. ARGV: now, and when an orphan made now dies.
local hub, budget = KEYS[1], 5000
for _, node in ipairs(redis.call('ZRANGEBYSCORE', hub .. 'nodes', '-inf', '(' .. ARGV[1])) do
  for _, name in ipairs({'online', 'seated'}) do
    for _, player in ipairs(redis.call('SPOP', hub .. name .. ':' .. node, budget)) do
      budget = budget - 1
      if redis.call('HINCRBY', hub .. name, player, -1) <= 0 then
        redis.call('HDEL', hub .. name, player)
        local tickets = redis.call('HEXISTS', hub .. 'tickets:rated', player)
          + redis.call('HEXISTS', hub .. 'tickets:casual', player)
        if name == 'online' and tickets > 0 then redis.call('ZADD', hub .. 'orphans', ARGV[2], player) end
      end
    end
    if budget == 0 then return 1 end
  end
  redis.call('ZREM', hub .. 'nodes', node)
end
for _, player in ipairs(redis.call('ZRANGEBYSCORE', hub .. 'orphans', '-inf', ARGV[1])) do
  redis.call('ZREM', hub .. 'orphans', player)
  redis.call('HDEL', hub .. 'tickets:rated', player)
  redis.call('HDEL', hub .. 'tickets:casual', player)
end
return 1
