"""Redis as an operator runs it, on loopback with a password: alone, under Sentinel, or as a Cluster."""

import os
import signal
import subprocess
import time
from contextlib import ExitStack

from redis import Redis, RedisError, ResponseError
from redis.backoff import NoBackoff
from redis.crc import key_slot
from redis.retry import Retry

from tests.support.server import free_port
from tests.support.waiting import wait_until
from upcard.runtime.child import Child
from upcard.store.redis.fetch import find_redis
from upcard.store.redis.local import LocalRedis

PASSWORD = "p@ss/word"
URL_PASSWORD = "p%40ss%2Fword"
SERVICE = "games"
SLOTS = 16384
FAILURE_MS = 1000  # How long a master is silent before it is replaced.


class RedisProcess:
    """One `redis-server`. `lines` go in its configuration file. With a `certificate`, it speaks only TLS."""

    def __init__(self, folder, *lines, sentinel=False, certificate=None):
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"redis://:{URL_PASSWORD}@{self.address}"
        self.folder = folder / f"redis-{self.port}"
        self.folder.mkdir(parents=True)
        common = ["bind 127.0.0.1", f"port {self.port}", f"requirepass {PASSWORD}"]
        tls = {}
        if certificate:
            common += ["port 0", f"tls-port {self.port}", "tls-auth-clients no", "tls-cluster yes"]
            common += [f"tls-{part}-file {certificate}" for part in ("cert", "key", "ca-cert")]
            tls = {"ssl": True, "ssl_ca_certs": str(certificate), "ssl_check_hostname": False}
        data = [
            "appendonly yes",
            "appendfsync always",
            'save ""',
            f"masterauth {PASSWORD}",
            "repl-diskless-sync-delay 0",
        ]
        (self.folder / "redis.conf").write_text("\n".join([*common, *([] if sentinel else data), *lines, ""]))
        self._command = [find_redis(), self.folder / "redis.conf", *(["--sentinel"] if sentinel else [])]
        self.client = Redis(
            "127.0.0.1", self.port, password=PASSWORD, decode_responses=True, retry=Retry(NoBackoff(), 1), **tls
        )

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.client.close()
        self.kill()

    def start(self, *wrapper):
        with (self.folder / "log").open("ab") as log:
            self.child = Child(
                [*wrapper, *self._command],
                cwd=self.folder,
                env=os.environ | {"LC_ALL": "C"},
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        wait_until(lambda: self.answers() or (wrapper and not self.child.running), f"Redis in {self.folder}")
        return self

    def kill(self):
        self.child.stop(signal.SIGKILL)

    def fill_disk(self, room):
        """Start again with `room` bytes left, near enough. A limit on the size of its files needs no privilege."""
        self.kill()
        blocks = (self._last_file().stat().st_size + room) // 512 + 1
        self.start("sh", "-c", f'trap "" XFSZ; ulimit -f {blocks}; exec "$@"', "sh")

    def cut_power(self, tail):
        """Die, and leave an unfinished write at the end of the append-only file."""
        self.kill()
        with self._last_file().open("ab") as file:
            file.write(tail)

    def mend_and_start(self):
        """Let Upcard open the folder as its own, which must find damage, and then serve from what that leaves."""
        with LocalRedis(self.folder):
            (copy,) = self.folder.glob("damaged-*")
        copy.unlink()
        self.start()

    def _last_file(self):
        return max(self.folder.glob("appendonlydir/*.incr.aof"), key=lambda file: int(file.name.split(".")[2]))

    def signal(self, number):
        self.child.process.send_signal(number)

    def answers(self):
        try:
            return self.client.ping()
        except RedisError:
            return False

    def follows_a_master(self):
        return self.client.info("replication").get("master_link_status") == "up"

    def is_master(self):
        return self.client.info("replication")["role"] == "master"


class Group:
    """Several processes, which `_assemble` starts and joins."""

    def __init__(self, folder):
        self.folder = folder

    def __enter__(self):
        with ExitStack() as self._cleanup:
            self._assemble()
            self._started = self._cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._started.close()

    def _add(self, *lines, **options):
        return self._cleanup.enter_context(RedisProcess(self.folder, *lines, **options))


class Sentinel(Group):
    """A master, two replicas and three sentinels."""

    def _assemble(self):
        master = self._add()
        self.nodes = [master, *(self._add(f"replicaof 127.0.0.1 {master.port}") for _ in range(2))]
        wait_until(lambda: all(node.follows_a_master() for node in self.nodes[1:]), "the replicas")
        lines = [
            f"sentinel monitor {SERVICE} 127.0.0.1 {master.port} 2",
            f"sentinel auth-pass {SERVICE} {PASSWORD}",
            f"sentinel down-after-milliseconds {SERVICE} {FAILURE_MS}",
            f"sentinel failover-timeout {SERVICE} {3 * FAILURE_MS}",
        ]
        self.sentinels = [self._add(*lines, sentinel=True) for _ in range(3)]
        wait_until(lambda: all(map(self._knows_everyone, self.sentinels)), "the sentinels to meet")
        addresses = ",".join(each.address for each in self.sentinels)
        self.url = f"redis+sentinel://:{URL_PASSWORD}@{addresses}/{SERVICE}?sentinel_password={URL_PASSWORD}"

    def master(self):
        """The master that a live sentinel names."""
        port = int(self._state(next(each for each in self.sentinels if each.child.running))["port"])
        return next(node for node in self.nodes if node.port == port)

    def fail_over(self):
        """Ask for a planned failover, and say whether it has begun. It is refused while one is being finished."""
        try:
            self.sentinels[-1].client.execute_command("SENTINEL", "FAILOVER", SERVICE)
        except ResponseError:
            return False
        return True

    def follow(self, node):
        """Make a former master a replica now. Sentinel would wait eight seconds to do the same."""
        node.client.replicaof("127.0.0.1", self.master().port)
        return node.follows_a_master()

    def _knows_everyone(self, sentinel):
        state = self._state(sentinel)
        return int(state["num-other-sentinels"]) == 2 and int(state["num-slaves"]) == 2

    def _state(self, sentinel):
        return sentinel.client.sentinel_master(SERVICE, return_responses=True)


class Cluster(Group):
    """Three masters, with `replicas` each."""

    def __init__(self, folder, replicas=1, certificate=None):
        super().__init__(folder)
        self._replicas, self._certificate = replicas, certificate

    def _assemble(self):
        buses = [free_port() for _ in range(3 * (1 + self._replicas))]
        options = ["cluster-enabled yes", f"cluster-node-timeout {FAILURE_MS}", "cluster-replica-validity-factor 0"]
        self.nodes = [self._add(*options, f"cluster-port {bus}", certificate=self._certificate) for bus in buses]
        masters, replicas = self.nodes[:3], self.nodes[3:]
        for index, master in enumerate(masters):
            self._cluster(master, "ADDSLOTSRANGE", SLOTS * index // 3, SLOTS * (index + 1) // 3 - 1)
        for index, node in enumerate(self.nodes):
            self._cluster(node, "SET-CONFIG-EPOCH", index + 1)
        for index, node in enumerate(self.nodes):
            for other, bus in zip(self.nodes[:index], buses, strict=False):
                self._cluster(node, "MEET", "127.0.0.1", other.port, bus)
        wait_until(lambda: self._all_list(" master ", len(self.nodes)), "the nodes to meet")
        for index, replica in enumerate(replicas):
            self._cluster(replica, "REPLICATE", self._cluster(masters[index % 3], "MYID"))
        wait_until(lambda: all(node.follows_a_master() for node in replicas), "the replicas")
        wait_until(lambda: self._all_list(" slave ", len(replicas)) and self.healthy(), "the cluster")
        self.url = f"redis+cluster://:{URL_PASSWORD}@{','.join(node.address for node in masters)}"

    def healthy(self):
        live = [node for node in self.nodes if node.child.running]
        return all("cluster_state:ok" in self._cluster(node, "INFO") for node in live)

    def master(self, key):
        """The master that a live node names for a key."""
        slots = self._cluster(next(node for node in self.nodes if node.child.running), "SLOTS")
        port = next(master[1] for first, last, master, *_ in slots if first <= key_slot(key.encode()) <= last)
        return next(node for node in self.nodes if node.port == port)

    def move_slot(self, key, pause=0.5):
        """Reshard a key's slot to another master. For `pause` seconds, some of its keys are on each."""
        slot, source = key_slot(key.encode()), self.master(key)
        masters = [node for node in self.nodes if node.is_master()]
        target = next(node for node in masters if node is not source)
        source_id, target_id = self._cluster(source, "MYID"), self._cluster(target, "MYID")
        self._cluster(target, "SETSLOT", slot, "IMPORTING", source_id)
        self._cluster(source, "SETSLOT", slot, "MIGRATING", target_id)
        while keys := self._cluster(source, "GETKEYSINSLOT", slot, 1):
            source.client.migrate("127.0.0.1", target.port, keys, 0, 5000, auth=PASSWORD)
            time.sleep(pause)
            pause = 0
        for node in dict.fromkeys([target, source, *masters]):
            self._cluster(node, "SETSLOT", slot, "NODE", target_id)

    def _all_list(self, role, count):
        return all(self._cluster(node, "NODES").replace("myself,", "").count(role) == count for node in self.nodes)

    def _cluster(self, node, *words):
        return node.client.execute_command("CLUSTER", *words)
