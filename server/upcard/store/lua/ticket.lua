-- Everything that one player does with their place in the lobby. They hold one ticket or one game, never both.
-- KEYS: the prefix of the shared keys. ARGV: the verb, the player, then a pool and a ticket, or the room that has ended.
-- Returns their room, their ticket, and the counts: online, playing, and waiting in each pool.
local shared, verb, player = KEYS[1], ARGV[1], ARGV[2]
local rated, casual, games = shared .. 'tickets:rated', shared .. 'tickets:casual', shared .. 'games'

local function withdraw()
  redis.call('HDEL', rated, player)
  redis.call('HDEL', casual, player)
  redis.call('ZREM', shared .. 'orphans', player)
end

local function enter(pool, ticket)
  local tickets = shared .. 'tickets:' .. pool
  if redis.call('HEXISTS', games, player) + redis.call('HEXISTS', tickets, player) > 0 then return end
  if redis.call('HEXISTS', shared .. 'online', player) == 0 then return end
  withdraw()
  redis.call('HSET', tickets, player, ticket)
end

if verb == 'enter' then
  enter(ARGV[3], ARGV[4])
elseif verb == 'amend' and redis.call('HEXISTS', shared .. 'tickets:' .. ARGV[3], player) == 1 then
  redis.call('HSET', shared .. 'tickets:' .. ARGV[3], player, ARGV[4])
elseif verb == 'withdraw' then
  withdraw()
elseif verb == 'release' and redis.call('HGET', games, player) == ARGV[3] then
  redis.call('HDEL', games, player)
  if ARGV[4] then enter(ARGV[4], ARGV[5]) end
end

local waiting = {redis.call('HLEN', rated), redis.call('HLEN', casual)}
if verb == 'count' then
  for _, orphan in ipairs(redis.call('ZRANGE', shared .. 'orphans', 0, -1)) do
    waiting[1] = waiting[1] - redis.call('HEXISTS', rated, orphan)
    waiting[2] = waiting[2] - redis.call('HEXISTS', casual, orphan)
  end
end
return {
  redis.call('HGET', games, player),
  redis.call('HGET', rated, player) or redis.call('HGET', casual, player),
  redis.call('HLEN', shared .. 'online'), redis.call('HLEN', shared .. 'seated'), waiting[1], waiting[2],
}
