"""Reviews as the server gives them out: from the cache, or else from a worker."""

import asyncio
import zlib
from collections.abc import Callable
from functools import partial
from typing import cast

import msgspec
from msgspec.structs import replace

from upcard.coach import ENGINE
from upcard.coach.totals import Sums, game_review
from upcard.protocol.errors import Refusal
from upcard.protocol.replies import GameReview
from upcard.protocol.review import Hint, Review
from upcard.rooms.finished import FinishedGame, Marks, game_name
from upcard.rooms.storage import RoomStorage
from upcard.rules.knowledge import Knowledge
from upcard.rules.replay import GameRecord
from upcard.store.attachments import Cache
from upcard.store.store import Store
from upcard.workers.engine import Busy, Engine, WorkFailed

_CACHE_SECONDS = 3600  # long enough to study a game; a review is cheap to make again, and large to keep


class Reviews:
    def __init__(self, store: Store, storage: RoomStorage, engine: Engine) -> None:
        self._cache = Cache(store.redis, store.keys, "review")
        self._storage, self._engine = storage, engine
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

        def marked(game: FinishedGame) -> FinishedGame:
            return game if game.marks == (first, second) else replace(game, marks=(first, second))

        await self._storage.games.update(game_name(record.room, record.number), marked)
        return sums

    async def hint(self, known: Knowledge) -> Hint:
        return cast(Hint, await self._ask("hint_for", known, live=True))

    async def _make(self, name: str, record: GameRecord, hand_number: int) -> Review:
        review = cast(Review, await self._ask("review_hand", record, hand_number, live=False))
        await self._cache.put(name, zlib.compress(msgspec.json.encode(review)), _CACHE_SECONDS)
        return review

    def _made(self, name: str, task: "asyncio.Task[Review]") -> None:
        del self._making[name]
        if not task.cancelled():
            task.exception()  # whoever asked may have gone

    async def _ask(self, function: str, *args: object, live: bool) -> object:
        try:
            return await self._engine.run(f"upcard.coach.coach.{function}", *args, live=live)
        except (Busy, WorkFailed) as error:
            raise Refusal("unavailable", str(error), retry_after=2) from None
