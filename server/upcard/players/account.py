"""What is kept beside a player: their devices' names, their passkeys, and what they missed.

It is a record of its own because the first release would drop these from a player whom it rewrote.
"""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from upcard.players.storage import Players
from upcard.protocol.account import NoticeEvent
from upcard.rules.game import Reason
from upcard.store.codec import Format
from upcard.store.records import Records
from upcard.store.store import Store
from upcard.timestamp import DAY_MS

_CHECK_MS = 7 * DAY_MS  # a node of the first release deletes a player and leaves this behind


class DeviceName(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    browser: str = ""
    system: str = ""


class Passkey(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str  # in base64url
    public_key: bytes
    origin: str
    made_on: DeviceName
    made_at: int
    used_at: int | None = None


class Notice(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    room: str
    event: NoticeEvent
    opponent: str  # an id, so that no name outlives its player
    at: int
    game: int | None = None
    reason: Reason | None = None
    rating_change: int | None = None
    dismissed: bool = False  # it is kept a while, or a result that is reported again would bring it back


class Account(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    due: int = 0
    devices: dict[str, DeviceName] = {}  # by `id_of` their digests
    passkeys: tuple[Passkey, ...] = ()
    asked: bool = False
    notices: tuple[Notice, ...] = ()


ACCOUNTS = Format("account", Account).register()


class Accounts:
    def __init__(self, store: Store, players: Players) -> None:
        self._records = Records(store, ACCOUNTS, lambda account: account.due)
        self._heartbeat, self._players = store.heartbeat, players

    async def get(self, player_id: str) -> Account:
        return await self._records.get(player_id) or Account()

    async def change(self, player_id: str, change: Callable[[Account], Account]) -> None:
        """The player's connections are told."""
        due = (await self._heartbeat.now()).ms + _CHECK_MS

        def renewed(account: Account) -> Account:
            changed = change(account)
            return account if changed == account else replace(changed, due=due)

        await self._records.update(player_id, renewed, blank=Account())
        await self._players.tell(player_id)

    async def delete(self, player_id: str) -> None:
        await self._records.update(player_id, lambda _: None)

    async def check(self, player_id: str) -> None:
        """What its deadline does: it goes if its player has."""
        now, player = await self._heartbeat.now(), await self._players.find(player_id)
        if not await self._records.update(
            player_id, lambda old: replace(old, due=now.ms + _CHECK_MS) if player else None
        ):
            await self._records.rearm(player_id)
