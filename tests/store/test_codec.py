import pytest
from msgspec import Struct, msgpack

from upcard.rooms.storage import ROOMS
from upcard.store.codec import Format, Version
from upcard.store.errors import Damaged, TooNew


class First(Struct, forbid_unknown_fields=True):
    name: str


class Second(Struct, forbid_unknown_fields=True):
    names: list[str]


class Third(Struct, omit_defaults=True, forbid_unknown_fields=True):
    names: list[str]
    face: str | None = None


LISTED = Version(migrate=lambda stored: {"names": [stored["name"]]})
FIRST = Format("pet", First)
SECOND = Format("pet", Second, LISTED)
THIRD = Format("pet", Third, LISTED, Version(used_by=lambda pet: pet.face is not None))


def test_every_older_version_is_migrated():
    assert SECOND.decode(FIRST.encode(First("Rex")), "key") == Second(["Rex"])
    assert THIRD.decode(FIRST.encode(First("Rex")), "key") == Third(["Rex"])
    assert THIRD.decode(SECOND.encode(Second(["Rex", "King"])), "key") == Third(["Rex", "King"])
    assert THIRD.decode(THIRD.encode(Third(["Rex"], "dog")), "key") == Third(["Rex"], "dog")


def test_an_older_node_reads_a_value_that_uses_nothing_new_and_no_other():
    assert THIRD.encode(Third(["Rex"])) == SECOND.encode(Second(["Rex"]))
    assert THIRD.encode(Third(["Rex"], "dog"))[0] == 3
    for older, value in ((SECOND, Third(["Rex"], "dog")), (FIRST, Third(["Rex"]))):
        with pytest.raises(TooNew):
            older.decode(THIRD.encode(value), "key")


def test_an_unknown_field_is_never_dropped():
    with pytest.raises(Damaged):
        FIRST.decode(b"\x01" + msgpack.encode({"name": "Rex", "face": "dog"}), "key")


@pytest.mark.parametrize(
    ("stored", "error"),
    [
        (b"", Damaged),
        (b"\x00\x80", Damaged),
        (b"\x01\xc1", Damaged),
        (b"\x09\x81", Damaged),
        (b"\x01\x80", Damaged),
        (b"\x09\xa1x", TooNew),
        (b"\x7f\x80", TooNew),
    ],
)
def test_a_later_or_damaged_record_is_unreadable_and_not_misread(stored, error):
    for format in (ROOMS, THIRD):
        with pytest.raises(error):
            format.decode(stored, "key")


def test_a_room_of_an_unknown_kind_is_of_a_later_release():
    with pytest.raises(TooNew):
        ROOMS.decode(b"\x01" + msgpack.encode({"kind": "unheard_of"}), "key")
