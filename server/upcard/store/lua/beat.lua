-- The heartbeat. Service time follows Redis's clock, but skips any gap in which no node was sweeping.
-- KEYS: the clock, the nodes' leases, and the kinds of room and versions of formats that each node knows.
-- ARGV: node, its new lease in ms (0 leaves it as it is), the longest normal gap, whether this node has just swept, the
--       lease that nodes keep after an outage, which they may not have survived, and what this node knows.
-- Returns the service time, the Unix time, the credit, the end of the lease that the node had, the live nodes, the ends
-- of their leases, and what each of them knows.
-- A full Redis still tells the time: only the write that moves it on may fail the call.
local clock = redis.call('TIME')
local wall = clock[1] * 1000 + math.floor(clock[2] / 1000)
local stored = redis.call('HMGET', KEYS[1], 'time', 'beat', 'credit')
local time, gap = tonumber(stored[1]) or wall, wall - (tonumber(stored[2]) or wall)
local credit = tonumber(stored[3]) or 0
if gap > tonumber(ARGV[3]) then
  credit = credit + math.min(gap, 5000) -- time for players to reconnect, which rooms add to their clocks
  for _, node in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '(' .. time + ARGV[5], '+inf')) do
    redis.pcall('ZADD', KEYS[2], time + ARGV[5], node)
  end
elseif gap > 0 then
  time = time + gap
end
if ARGV[4] == '1' or not stored[1] then redis.call('HSET', KEYS[1], 'time', time, 'beat', wall, 'credit', credit) end

local lease = tonumber(redis.call('ZSCORE', KEYS[2], ARGV[1])) or 0
if ARGV[2] ~= '0' then
  redis.pcall('ZADD', KEYS[2], time + ARGV[2], ARGV[1])
  redis.pcall('HSETNX', KEYS[3], ARGV[1], ARGV[6])
end
local found, alive, leases = redis.call('ZRANGEBYSCORE', KEYS[2], time, '+inf', 'WITHSCORES'), {}, {}
for i = 1, #found / 2 do alive[i], leases[i] = found[2 * i - 1], tonumber(found[2 * i]) end
return {time, wall, credit, lease, alive, leases, alive[1] and redis.call('HMGET', KEYS[3], unpack(alive)) or {}}
