-- Compare-and-set of one record, with its deadline, its announcement and any other writes in its bucket.
-- KEYS: the record, the bucket's deadlines, then the keys of the other writes.
-- ARGV: the write id expected, the new value (empty to delete), the deadline's member and time, what to publish,
--       then each other write as a count and that many words.
-- Returns 1, or else the value that is there.
local expected, value = ARGV[1], ARGV[2]
local found = redis.call('GETRANGE', KEYS[1], 0, 11)
if found ~= expected then
  -- A retry after a lost reply finds its own write.
  if value ~= '' and found == string.sub(value, 1, 12) then return 1 end
  return redis.call('GET', KEYS[1]) or ''
end

-- A full Redis refuses a script's first write or none, so nothing is left half done.
if value == '' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], value) end
if ARGV[4] == '' then redis.call('ZREM', KEYS[2], ARGV[3]) else redis.call('ZADD', KEYS[2], ARGV[4], ARGV[3]) end
local at = 6
while ARGV[at] do
  local last = at + tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
if ARGV[5] == 'value' then redis.call('SPUBLISH', KEYS[1], expected .. value) end
-- A hint follows no known write, so whoever hears it reloads.
if ARGV[5] == 'hint' then redis.call('SPUBLISH', KEYS[1], string.rep('\0', 12) .. string.sub(value, 1, 12)) end
return 1
