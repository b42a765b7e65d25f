import pytest

from upcard.protocol.text import NAME_LENGTH, is_code, read_code, tidy
from upcard.rooms.chance import SYSTEM


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李小龍", "محمد", "שרה\u200f", "अनुष्का", "👨‍👩‍👧‍👦" * 10, "<b>Al</b>", "'; DROP--", "x" * 24, "🇳🇿" * 24],
)
def test_names_in_any_script_are_kept(name):
    assert tidy(name, NAME_LENGTH) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Ann \t Lee\r\n", "Ann Lee"), ("Zoe\u0308", "Zoë"), ("a\x00\x1b[31mb", "a [31mb"), ("\u200b \u3164\u2800", "")],
)
def test_names_are_tidied(typed, kept):
    assert tidy(typed, NAME_LENGTH) == kept


@pytest.mark.parametrize("name", ["x" * 25, "a" + "\u0310" * 200])
def test_long_names_are_refused(name):
    with pytest.raises(ValueError, match="at most 24"):
        tidy(name, NAME_LENGTH)


@pytest.mark.parametrize(
    "typed",
    [
        "K3V9X2M7Q4H01",
        " k3v9 x2m7-q4hol\n",
        "https://gin.example/r/k3v9x2m7q4h01",
        "HTTP://192.168.1.4:8000/R/K3V9X2M7Q4H01/?from=chat#top",
        "Come and play: <https://gin.example/r/k3v9x2m7q4h01>.",
    ],
)
def test_a_code_survives_being_typed_or_pasted(typed):
    assert read_code(typed) == "k3v9x2m7q4h01"


def test_room_codes_use_all_of_65_bits():
    codes = [SYSTEM.room_code() for _ in range(2000)]
    assert all(is_code(code, 13) and read_code(code.upper()) == code for code in codes)
    assert [len({code[place] for code in codes}) for place in range(13)] == [32] * 13
