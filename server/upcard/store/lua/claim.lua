-- Claim deadlines that have come, by putting them off for a while: if this node dies, they come again.
-- KEYS: deadline indexes. ARGV: now, the time to put them off to, and the most to claim.
local claimed = {}
for _, key in ipairs(KEYS) do
  local room = tonumber(ARGV[3]) - #claimed
  if room <= 0 then break end
  for _, member in ipairs(redis.call('ZRANGEBYSCORE', key, '-inf', ARGV[1], 'LIMIT', 0, room)) do
    redis.call('ZADD', key, ARGV[2], member)
    claimed[#claimed + 1] = member
  end
end
return claimed
