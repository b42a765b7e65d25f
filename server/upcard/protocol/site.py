"""What a server says of itself, in its page and in its greeting."""

from typing_extensions import TypedDict

from upcard.settings import Settings


class Retention(TypedDict):
    unjoined_days: float
    unfinished_days: float
    player_days: float
    history_games: int


class ServerInfo(TypedDict):
    """`push_key` is null where push is off. `lan_url` stands in for a loopback address in links to share.

    `name` and `notice` are the operator's plain text. `backups` is how many of its daily ones the server keeps.
    """

    name: str
    notice: str | None
    invite_only: bool
    retention: Retention
    backups: int
    push_key: str | None
    lan_url: str | None


def server_info(settings: Settings, push_key: str | None = None, lan_url: str | None = None) -> ServerInfo:
    return {
        "name": settings.site_name,
        "notice": settings.notice,
        "invite_only": settings.invite_only,
        "retention": {
            "unjoined_days": settings.keep_unjoined_days,
            "unfinished_days": settings.keep_unfinished_days,
            "player_days": settings.keep_player_days,
            "history_games": settings.keep_games,
        },
        "backups": settings.keep_backups,
        "push_key": push_key,
        "lan_url": lan_url,
    }
