"""Reviews as the server gives them out: from the cache, or else from a worker."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256
from typing import TypeAlias, cast

from msgspec import msgpack

from upcard.archive.archive import Archive
from upcard.archive.game import Marks, game_name
from upcard.coach import ENGINE
from upcard.coach.packing import review_in, sums_in
from upcard.coach.setting import setting_of
from upcard.coach.totals import Sums, game_review
from upcard.protocol.replies import GameReview
from upcard.protocol.review import Review
from upcard.rules.replay import GameRecord
from upcard.runtime.shares import shared
from upcard.store.attachments import Cache
from upcard.store.errors import Unavailable
from upcard.store.store import Store
from upcard.workers.engine import Engine
from upcard.workers.queue import Asker

# It is given the cost of new work, in ordinary hands, and may refuse it or hold it back.
Charge: TypeAlias = Callable[[int], Awaitable[None]]

_CACHE_SECONDS = 3600  # long enough to study a game; a review is cheap to make again, and large to keep
# Each review has one of these places, and takes it from whichever was there. That is the bound on their memory.
CACHE_PLACES = 1024
CACHED_BYTES = 16_000  # a longer review is not kept
# With more than one hand of a game in the queue, it keeps its turn while another is being stored.
_HANDS_AT_ONCE = 3
_ORDINARY_PLAYS = 100


class Reviews:
    def __init__(self, store: Store, archive: Archive, engine: Engine) -> None:
        self._cache = Cache(store, "reviewed")
        self._archive, self._engine, self._space = archive, engine, store.space

    async def hand(self, record: GameRecord, hand_number: int, asker: Asker, charge: Charge) -> Review:
        return review_in(await self._packed(record, hand_number, asker, charge))

    async def game(
        self, record: GameRecord, asker: Asker, charge: Charge, progress: Callable[[int], None]
    ) -> GameReview:
        """Review each hand, and keep both players' marks with the game."""
        numbers = range(1, len(record.hands) + 1)
        left = iter(numbers)
        hands: dict[int, Sums] = {}

        async def work() -> None:
            for number in left:
                hands[number] = sums_in(await self._packed(record, number, asker, charge))
                progress(len(hands))

        progress(0)
        working = [asyncio.create_task(shared(work())) for _ in range(_HANDS_AT_ONCE)]
        try:
            await asyncio.gather(*working)
        finally:
            for task in working:
                task.cancel()
        sums = game_review([hands[number] for number in numbers])
        first, second = (Marks(each["accuracy"], cast(dict[str, float], each["habits"])) for each in sums["seats"])
        await self._archive.set_marks(game_name(record.room, record.number), (first, second))
        return sums

    async def _packed(self, record: GameRecord, hand_number: int, asker: Asker, charge: Charge) -> bytes:
        hand = record.hands[hand_number - 1], setting_of(record, hand_number)
        # By all that it is made from, because a failover or a restore can play a hand number again.
        name = sha256(msgpack.encode((ENGINE, *hand))).digest()
        place = str(int.from_bytes(name) % CACHE_PLACES)
        if (cached := await self._cache.get(place)) and cached.startswith(name):
            return cached.removeprefix(name)
        await charge(1 + hand[0].length // _ORDINARY_PLAYS)
        packed = await self._engine.review(*hand, asker)
        if len(packed) <= CACHED_BYTES and not self._space.low:
            with suppress(Unavailable):  # Redis may be full
                await self._cache.put(place, name + packed, _CACHE_SECONDS)
        return packed
