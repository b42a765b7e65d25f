"""Checked games on a real Sentinel and a real Cluster, with failovers in mid-game."""

import asyncio
import signal
import time

from tests.faults.site import two_nodes
from tests.faults.tables import AgainstBot, Asleep, Friends, Strangers, card_room
from tests.support import seeds
from tests.support.positions import deal, friends
from tests.support.stores import Cluster, RedisProcess, Sentinel
from tests.support.waiting import eventually
from upcard.rooms.storage import ROOMS
from upcard.store.keys import Keys

TABLES = [Friends] * 5 + [AgainstBot, Strangers, Asleep]


async def test_sentinel_replaces_a_killed_master_and_then_a_live_one(tmp_path):
    with Sentinel(tmp_path) as group:
        async with (
            two_nodes(tmp_path, group.url, redis_replicas=1) as nodes,
            card_room([node.ws_url for node in nodes], seeds.rng("tables"), TABLES, think=0.1) as room,
        ):
            first = group.master()
            first.kill()
            await eventually(lambda: group.master() is not first, "a new master")
            await room.recovery(since=time.monotonic())

            # The old master goes on taking writes for a while, but its only replica has left and confirms none.
            second = group.master()
            group.sentinels[0].kill()
            await eventually(group.fail_over, "the sentinels to agree to a failover")
            await eventually(lambda: group.master() is not second, "a third master")
            await eventually(lambda: group.follow(second), "the old master to follow the new")
            await room.recovery(since=time.monotonic())


async def test_a_cluster_replaces_a_killed_master_and_moves_slots(tmp_path):
    with Cluster(tmp_path) as cluster:
        async with (
            two_nodes(tmp_path, cluster.url, redis_replicas=1) as nodes,
            card_room([node.ws_url for node in nodes], seeds.rng("tables"), TABLES, think=0.1) as room,
        ):
            keys = Keys(nodes[0].key_prefix)

            def first_room():
                return keys.of("room", room.tables[0].players[0].view["room"])

            await eventually(lambda: room.tables[0].players[0].view)
            for key in (first_room(), keys.shared()):
                await asyncio.to_thread(cluster.move_slot, key)
                await room.recovery(since=time.monotonic())

            await eventually(lambda: room.tables[0].players[0].view)
            key = first_room()
            master = cluster.master(key)
            master.kill()
            await eventually(lambda: cluster.master(key) is not master and cluster.healthy(), "a new master")
            # Until the old master is back as its replica, the new one cannot confirm a write.
            await asyncio.to_thread(master.start)
            await eventually(master.follows_a_master, "the old master to follow the new")
            await room.recovery(since=time.monotonic())


async def test_a_move_that_no_replica_has_is_shown_to_nobody(tmp_path, connect):
    with RedisProcess(tmp_path) as master, RedisProcess(tmp_path, f"replicaof 127.0.0.1 {master.port}") as replica:
        await eventually(replica.follows_a_master, "the replica")
        async with two_nodes(tmp_path, master.url, redis_replicas=1) as nodes:
            mover, other = await deal(*await friends(connect, *nodes))
            room, version = mover.view["room"], mover.view["version"]
            key = Keys(nodes[0].key_prefix).of("room", room)

            async def only_the_master_takes_the_move():
                # A node whose last heartbeat is old asks the time first, and then refuses without writing.
                replica.signal(signal.SIGCONT)
                await eventually(nodes[0].ready, "the node")
                replica.signal(signal.SIGSTOP)
                assert (await mover.move("pass"))["code"] == "unavailable"
                stored = master.client.execute_command("GET", key, NEVER_DECODE=True)[12:]  # after the id of its write
                return ROOMS.decode(stored, key).version > version

            await eventually(only_the_master_takes_the_move, "a move to be stored")
            for reply in await asyncio.gather(mover.move("pass"), other.ask("join", room=room)):
                assert reply["code"] == "unavailable"
            assert mover.view["version"] == other.view["version"] == version
            assert not nodes[0].ready()

            replica.signal(signal.SIGCONT)
            for client in (mover, other):
                await client.view_where(lambda view: view["version"] == version + 1)
