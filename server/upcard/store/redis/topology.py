"""Which Redis server holds a key: the only one, Sentinel's master, or a Cluster shard."""

import asyncio
import ssl
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from redis.asyncio.connection import AbstractConnection, Connection, SSLConnection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import AuthenticationError, RedisError

from upcard.runtime.shares import SharedLock
from upcard.store.errors import Silent, Unavailable

Address: TypeAlias = tuple[str, int]

CONNECT_SECONDS = 2.5  # with TLS and a password, it takes four or five round trips
_ASK_SECONDS = 1.5
_NAME_MISMATCHES = (62, 64)  # OpenSSL's codes, for a host name and for an address
_SCHEMES = "redis://, rediss://, unix://, redis+sentinel:// or redis+cluster://"


class _LoginRefused(Unavailable):
    pass


class _WrongName(Unavailable):
    """A certificate is trusted, but is for some other name."""


class _NamedTLSConnection(SSLConnection):
    """It connects to one host, and checks the certificate for another."""

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(**options)
        self._name = name

    def _connection_arguments(self) -> Mapping[str, Any]:
        return {**super()._connection_arguments(), "server_hostname": self._name}


class Topology:
    """One server."""

    sharded = False

    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        self.database: int = options.get("db", 0)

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
            cause = error.__context__
            wrong_name = isinstance(cause, ssl.SSLCertVerificationError) and cause.verify_code in _NAME_MISMATCHES
            raise (_WrongName if wrong_name else Unavailable)(str(error)) from None
        return connection


class _Discovered(Topology):
    """A topology that is learned by asking whichever of several servers answers."""

    def __init__(self, options: dict[str, Any], seeds: list[Address]) -> None:
        super().__init__(options)
        self._seeds = seeds
        self._guide: AbstractConnection | None = None
        self._asking = SharedLock()
        self._names = [host for host, _ in seeds]
        self._certified: dict[Address, str] = {}  # the name to try first

    async def connect(self, address: Address, **overrides: Any) -> AbstractConnection:
        """Servers announce each other by address, while their certificates are usually for the names in the URL."""
        if self._options.get("connection_class") is not SSLConnection:
            return await super().connect(address, **overrides)
        for name in dict.fromkeys([self._certified.get(address, address[0]), address[0], *self._names]):
            with suppress(_WrongName):
                connection = await super().connect(
                    address, connection_class=_NamedTLSConnection, name=name, **overrides
                )
                self._certified[address] = name
                return connection
        raise Unavailable(
            f"the certificate of Redis at {address[0]}:{address[1]} is for neither that nor a host in the URL"
        )

    async def _ask(self, *command: str, **overrides: Any) -> Any:
        problem, refusal = "no server answered", None
        async with self._asking:
            for _ in range(len(self._seeds) + 1):
                try:
                    self._guide = self._guide or await self.connect(self._seeds[0], **overrides)
                    async with asyncio.timeout(_ASK_SECONDS):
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
            if name := _announced_name(servers[0]):
                self._certified.setdefault(addresses[0], name)
            self._owners[first : last + 1] = [addresses[0]] * (last + 1 - first)
            self._seeds += [address for address in addresses if address not in self._seeds]
            masters.add(addresses[0])
        self._masters = masters


def _announced_name(server: list[Any]) -> str:
    """A server's `cluster-announce-hostname`, which follows its address, port and id in CLUSTER SLOTS."""
    words: list[bytes] = server[3] if len(server) > 3 else []
    return dict(zip(words[::2], words[1::2], strict=False)).get(b"hostname", b"").decode()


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
