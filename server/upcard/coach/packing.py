"""A review as it leaves a worker and as it is cached: small, and with its sums readable apart from the rest."""

import zlib
from typing import cast

from msgspec import Raw, json, msgpack

from upcard.coach.totals import Sums
from upcard.protocol.review import Review


def pack(review: Review) -> bytes:
    sums = {name: part for name, part in review.items() if name in Sums.__required_keys__}
    return msgpack.encode((sums, zlib.compress(json.encode(review), 6)))


def sums_in(packed: bytes) -> Sums:
    return cast(Sums, msgpack.decode(packed)[0])


def review_in(packed: bytes) -> Review:
    """Already in JSON: it can be put in a message, and not read."""
    return cast(Review, Raw(zlib.decompress(msgpack.decode(packed)[1])))
