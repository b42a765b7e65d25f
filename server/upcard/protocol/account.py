"""How a player gets back in, and what they missed. Times of day are Unix seconds."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from upcard.protocol.levels import BotLevel
from upcard.rules.game import Reason

NoticeEvent: TypeAlias = Literal["won", "lost", "void", "freed", "cancelled"]


class DeviceView(TypedDict):
    """`browser` and `system` are empty unless the device has described itself. `used_at` is right to an hour."""

    id: str
    browser: str
    system: str
    used_at: int
    current: bool


class PasskeyView(TypedDict):
    """`id` is the credential's, in base64url. It works only at `origin`. `browser` and `system` made it."""

    id: str
    origin: str
    browser: str
    system: str
    made_at: int
    used_at: int | None


class LinkView(TypedDict):
    id: str
    expires_in: int


class AccountView(TypedDict):
    """`recovery_code` and `link` name, by their ids, the codes that work now. `games` counts the player's history.

    `asked` says that they have been asked to keep their games, and should not be asked again.
    """

    devices: list[DeviceView]
    passkeys: list[PasskeyView]
    recovery_code: str | None
    link: LinkView | None
    games: int
    asked: bool
    blocked: list[str]


class NoticeView(TypedDict):
    """What happened in a room while the player was away. `game` is set if that game is in their history."""

    id: str
    room: str
    game: int | None
    event: NoticeEvent
    reason: Reason | None
    opponent: str
    bot: BotLevel | None
    rating_change: int | None
    at: int
