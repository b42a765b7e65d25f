"""The checks of Redis: its settings, its user's rights, its space and its clock."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator

from upcard.cli import words
from upcard.cli.config import redis_for
from upcard.cli.doctor.findings import Finding, failed, fine, note
from upcard.settings import Settings
from upcard.store.backup import is_half_restored
from upcard.store.errors import Unavailable
from upcard.store.redis import inspection, safety
from upcard.store.redis.folder import DataFolder
from upcard.store.store import Store

_SKEW_SECONDS = 30


def check_redis(settings: Settings) -> Iterator[Finding]:
    folder = DataFolder(settings.data_dir)
    if not settings.redis_url and not folder.holds_data and not os.path.exists(folder.mark_file):
        yield note(f"{folder.path} holds no games yet.", "If the server has run, give its --data-dir or --redis-url.")
        return
    with redis_for(settings) as url:
        findings = asyncio.run(_examine(url, settings))
    yield from findings


async def _examine(url: str, settings: Settings) -> list[Finding]:
    store = await Store.open(url, settings.key_prefix)
    try:
        findings = [finding async for finding in _check_rights(store)]
        try:
            for check in _check_settings, _check_state:
                findings += [finding async for finding in check(store, settings)]
        except Unavailable as error:
            findings.append(failed(f"It would not answer ({error}).", "Mend any failure above, and read Redis's log."))
        return findings
    finally:
        await store.close()


async def _check_rights(store: Store) -> AsyncIterator[Finding]:
    prefix, scratch = store.keys.prefix, store.keys.shared("probe")
    if forbidden := await inspection.forbidden_commands(store.redis, scratch):
        some = ", ".join(forbidden[:8]) + (f" and {len(forbidden) - 8} more" if forbidden[8:] else "")
        yield failed(f"Its user may not run {some}.", f"Add ~{prefix}:* and +@all to that user's ACL.")
    if await safety.forbids_channel(store.redis, scratch):
        yield failed("Its user may not use Upcard's channels.", f"Add &{prefix}:* and +@pubsub to that user's ACL.")
    elif not forbidden:
        yield fine("Its user has the commands, keys and channels that Upcard needs.")


async def _check_settings(store: Store, settings: Settings) -> AsyncIterator[Finding]:
    redis, servers = store.redis, await inspection.info(store.redis)
    risks = await safety.risks(redis)
    for risk in risks:
        fact, _, remedy = risk.rpartition("; ")
        yield failed(f"{fact}.", f"In its configuration, {remedy}.")
    if any(server.get("role") == "slave" for server in servers):
        yield failed("It is a replica, which takes no writes.", "Name its master in --redis-url, or its sentinels.")
    if any(server.get("aof_last_write_status") == "err" for server in servers):
        yield failed("It cannot write its append-only file.", "Free some space on its disk, and read its log.")
    if await inspection.syncs_every_write(redis) is False:
        yield note("A power cut can lose the latest moves.", "In its configuration, set appendfsync always.")
    elif servers and not risks:
        yield fine("It keeps an append-only file, and throws no games away.")
    if (replicas := await inspection.fewest_replicas(redis)) in range(settings.redis_replicas):
        fact = f"UPCARD_REDIS_REPLICAS is {settings.redis_replicas}, and it has {replicas}, so no move can be stored."
        yield failed(fact, "Add replicas, or lower that.")


async def _check_state(store: Store, settings: Settings) -> AsyncIterator[Finding]:
    space = store.space
    space.watch_disk(settings)
    await space.measure()
    for name, used, remedy in ("memory", space.memory, space.memory_remedy), ("disk", space.disk, space.disk_remedy):
        if used and used.low:
            yield failed(f"Its {name} is nearly full, so new guests and chat are refused: {words.usage(used)}.", remedy)
        elif used and not used.limit:
            yield note("Its memory has no limit, so it may take all of its machine's.", "Give it a maxmemory.")
        elif used:
            yield fine(f"Its {name} has room: {words.usage(used)} is used.")
    if await is_half_restored(store.redis, store.keys):
        yield failed("A restore into it has not finished.", "Wait for it, or run `upcard restore` again.")
    if abs(ahead := await inspection.seconds_ahead(store.redis, store.keys.shared())) > _SKEW_SECONDS:
        fact = f"Its clock is {words.span(abs(ahead))} {'ahead of' if ahead > 0 else 'behind'} this machine's."
        yield failed(fact, "On both machines, have the network set the clock: sudo timedatectl set-ntp true")
