"""A player as they are stored. Times are Unix seconds, but for `seen`."""

from msgspec import Struct, field

from upcard.protocol.players import PlayerView
from upcard.ratings import Rating

ID_LENGTH = 8
MOST_DEVICES = 20
MOST_BLOCKED = 100


def id_of(digest: bytes) -> str:
    """Names a token or a code to its player, and gives nothing of it away."""
    return digest[:8].hex()


class Subscription(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    endpoint: str
    p256dh: str
    auth: str


class Device(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    digest: bytes  # of its token
    used_at: int
    push: Subscription | None = None


class Stats(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """Sums over games. Each pair is (mine, theirs)."""

    games: tuple[int, int] = (0, 0)
    hands: tuple[int, int] = (0, 0)
    points: tuple[int, int] = (0, 0)
    gins: tuple[int, int] = (0, 0)
    undercuts: tuple[int, int] = (0, 0)
    streak: int = 0
    last_played: int | None = None
    last_game: str = ""


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str
    joined_at: int
    seen: int  # in service time, to within an hour
    devices: tuple[Device, ...] = ()
    recovery: bytes | None = None  # a digest
    link: tuple[bytes, int] | None = None  # a digest, and when it expires
    rooms: tuple[tuple[str, int], ...] = ()  # each code, and when it was added; some may be gone
    games: int = 0  # ever entered in the history, where each is numbered by this count
    stats: Stats = field(default=Stats(), name="record")
    rating: Rating = Rating()
    rating_history: tuple[tuple[int, int], ...] = ()  # when, and the rating
    met: tuple[tuple[str, int], ...] = ()  # recent rated opponents, and when
    last_opponent: str = ""
    strikes: tuple[tuple[str, int], ...] = ()  # lobby games walked out of, and when
    blocked: tuple[str, ...] = ()
    banned: bool = False
    leaving: bool = False  # deleted, but their traces are still being removed

    def view(self) -> PlayerView:
        return {"id": self.id, "name": self.name}

    def device(self, digest: bytes) -> Device | None:
        return next((device for device in self.devices if device.digest == digest), None)
