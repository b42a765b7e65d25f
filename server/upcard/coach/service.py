"""Reviews as the server gives them out: from the cache, or else from a worker."""

import asyncio
import zlib
from collections.abc import Callable
from functools import partial
from typing import cast

import msgspec

from upcard.archive.archive import Archive
from upcard.archive.game import Marks, game_name
from upcard.coach import ENGINE
from upcard.coach.totals import Sums, game_review
from upcard.protocol.replies import GameReview
from upcard.protocol.review import Review
from upcard.rules.replay import GameRecord
from upcard.store.attachments import Cache
from upcard.store.store import Store
from upcard.workers.engine import Engine

_CACHE_SECONDS = 3600  # long enough to study a game; a review is cheap to make again, and large to keep


class Reviews:
    def __init__(self, store: Store, archive: Archive, engine: Engine) -> None:
        self._cache = Cache(store, "review")
        self._archive, self._engine = archive, engine
        self._making: dict[str, asyncio.Task[Review]] = {}

    async def hand(self, record: GameRecord, hand_number: int, charge: Callable[[], None]) -> Review:
        """`charge` is called before any new work, and may refuse it."""
        # The commitment is in the name because a failover or a restore can deal a hand number again.
        commitment = record.hands[hand_number - 1].deal.commitment[:12]
        name = f"{game_name(record.room, record.number)}:{hand_number}:{commitment}:{ENGINE}"
        if name not in self._making and (cached := await self._cache.get(name)):
            return cast(Review, msgspec.json.decode(zlib.decompress(cached)))
        if name not in self._making:
            charge()
            self._making[name] = asyncio.create_task(self._make(name, record, hand_number))
            self._making[name].add_done_callback(partial(self._made, name))
        return await asyncio.shield(self._making[name])

    async def game(self, record: GameRecord, charge: Callable[[], None], progress: Callable[[int], None]) -> GameReview:
        """Review each hand, and keep both players' marks with the game."""
        hands = []
        for number in range(1, len(record.hands) + 1):
            progress(number - 1)
            review = await self.hand(record, number, charge)
            hands.append(Sums(seats=review["seats"], margin=review["margin"]))
        progress(len(record.hands))
        sums = game_review(hands)
        first, second = (Marks(each["accuracy"], cast(dict[str, float], each["habits"])) for each in sums["seats"])
        await self._archive.set_marks(game_name(record.room, record.number), (first, second))
        return sums

    async def _make(self, name: str, record: GameRecord, hand_number: int) -> Review:
        review = await self._engine.review(record, hand_number)
        await self._cache.put(name, zlib.compress(msgspec.json.encode(review)), _CACHE_SECONDS)
        return review

    def _made(self, name: str, task: "asyncio.Task[Review]") -> None:
        del self._making[name]
        if not task.cancelled():
            task.exception()  # whoever asked may have gone
