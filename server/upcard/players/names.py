"""Names for guests who have not chosen one."""

import secrets

_MOODS = "Bright Calm Clever Gentle Jolly Keen Kind Lucky Merry Nimble Patient Quiet Sharp Steady Sunny Wise"
_CREATURES = "Badger Beaver Crane Dove Falcon Finch Fox Hare Heron Lark Lynx Marten Otter Owl Robin Seal Swan Wren"


def suggested_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_CREATURES.split())}"
