"""Which Redis server holds a key: the only one, Sentinel's master, or a Cluster shard."""

import asyncio
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import AuthenticationError, RedisError

from upcard.store.errors import Silent, Unavailable

Address: TypeAlias = tuple[str, int]

CONNECT_SECONDS = 1.5
_ASK_SECONDS = 0.5
_SCHEMES = "redis://, rediss://, unix://, redis+sentinel:// or redis+cluster://"


class _LoginRefused(Unavailable):
    pass


class Topology:
    """One server."""

    sharded = False

    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options

    def address(self, key: str) -> Address:
        return ("", 0)

    def masters(self) -> set[Address]:
        return {self.address("")}

    async def refresh(self) -> None:
        """Learn of any failover."""

    async def close(self) -> None:
        """Close any connection that `refresh` keeps."""

    async def connect(self, address: Address, **overrides: Any) -> AbstractConnection:
        """A connection that never retries or times out by itself, since only the caller knows what is safe."""
        options: dict[str, Any] = (
            self._options | ({"host": address[0], "port": address[1]} if address[1] else {}) | overrides
        )
        options |= {"socket_timeout": None, "retry": Retry(NoBackoff(), 0), "protocol": 2, "driver_info": None}
        try:
            connection: AbstractConnection = options.pop("connection_class", Connection)(**options)
        except TypeError:
            raise ValueError("the Redis URL has an option that is not known") from None
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                await connection.connect()  # type: ignore[no-untyped-call]
        except (RedisError, OSError, TimeoutError) as error:
            await connection.disconnect(nowait=True)
            if isinstance(error, TimeoutError):
                raise Silent("Redis is silent") from None
            if isinstance(error, AuthenticationError):
                raise _LoginRefused("Redis refused the password") from None
            raise Unavailable(str(error)) from None
        return connection


class _Discovered(Topology):
    """A topology that is learned by asking whichever of several servers answers."""

    def __init__(self, options: dict[str, Any], seeds: list[Address]) -> None:
        super().__init__(options)
        self._seeds = seeds
        self._guide: AbstractConnection | None = None
        self._asking = asyncio.Lock()

    async def _ask(self, *command: str, **overrides: Any) -> Any:
        problem, refusal = "no server answered", None
        async with self._asking:
            for _ in range(len(self._seeds) + 1):
                try:
                    async with asyncio.timeout(_ASK_SECONDS + (0 if self._guide else _ASK_SECONDS)):
                        self._guide = self._guide or await self.connect(self._seeds[0], **overrides)
                        await self._guide.send_command(*command)
                        if answer := await self._guide.read_response():
                            return answer
                    problem = f"{' '.join(command)} gave nothing"
                except _LoginRefused as error:
                    refusal = error
                except (Unavailable, RedisError, OSError, TimeoutError) as error:
                    problem = str(error) or problem
                await self.close()
                self._seeds.append(self._seeds.pop(0))
        raise refusal or Unavailable(problem)

    async def close(self) -> None:
        guide, self._guide = self._guide, None
        if guide:
            await guide.disconnect(nowait=True)


class Sentinel(_Discovered):
    def __init__(self, options: dict[str, Any], seeds: list[Address], service: str) -> None:
        self._password = options.pop("sentinel_password", None)
        # Unless the URL says, the sentinels may have the default user, or the same as the master.
        named = options.pop("sentinel_username", None)
        self._users = [named] if named or not self._password else list(dict.fromkeys([None, options.get("username")]))
        super().__init__(options, seeds)
        self._service = service
        self._master = ("", 0)

    def address(self, key: str) -> Address:
        return self._master

    async def refresh(self) -> None:
        command = "SENTINEL", "get-master-addr-by-name", self._service
        for untried in reversed(range(len(self._users))):
            try:
                host, port = await self._ask(*command, username=self._users[0], password=self._password, db=0)
            except _LoginRefused:
                self._users.reverse()
                if not untried:
                    raise
            else:
                self._master = host.decode(), int(port)
                return


class Cluster(_Discovered):
    sharded = True

    def __init__(self, options: dict[str, Any], seeds: list[Address]) -> None:
        super().__init__(options, seeds)
        self._owners = [seeds[0]] * REDIS_CLUSTER_HASH_SLOTS
        self._masters = {seeds[0]}

    def address(self, key: str) -> Address:
        return self._owners[key_slot(key.encode())]

    def masters(self) -> set[Address]:
        return self._masters

    async def refresh(self) -> None:
        masters = set()
        for first, last, *servers in await self._ask("CLUSTER", "SLOTS"):
            addresses = [((host or b"").decode() or self._seeds[0][0], port) for host, port, *_ in servers]
            self._owners[first : last + 1] = [addresses[0]] * (last + 1 - first)
            self._seeds += [address for address in addresses if address not in self._seeds]
            masters.add(addresses[0])
        self._masters = masters


def topology_of(url: str) -> Topology:
    """Raises ValueError, without quoting the URL, which may hold a password."""
    scheme, _, rest = url.strip().partition("://")
    base, _, mode = scheme.lower().partition("+")
    if base not in ("redis", "rediss", "unix") or mode not in ("", "sentinel", "cluster"):
        raise ValueError(f"a Redis URL starts with {_SCHEMES}")
    try:
        if not mode:
            return Topology(dict(parse_url(f"{base}://{rest}")))
        location, _, query = rest.partition("?")
        login, at, place = location.rpartition("@")
        hosts, _, service = place.partition("/")
        parts = [urlsplit(f"//{host.strip()}") for host in hosts.split(",")]
        seeds = [(part.hostname or "localhost", part.port or (26379 if mode == "sentinel" else 6379)) for part in parts]
        options = dict(parse_url(f"{base}://{login}{at}seed?{query}"))
    except ValueError:
        raise ValueError("the Redis URL has a host, port or option that cannot be read") from None
    if mode == "cluster":
        return Cluster(options, seeds)
    if not service:
        raise ValueError("a Sentinel URL ends with the name of the service, as in redis+sentinel://host:26379/name")
    return Sentinel(options, seeds, service)
