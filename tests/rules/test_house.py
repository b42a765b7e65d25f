import re
from pathlib import Path

import pytest
from msgspec.structs import asdict

from upcard.rules.house import BOUNDS, CLASSIC, OPTIONS, PRESETS, BadRules, changes, house_rules

MANUAL = Path(__file__).parents[2] / "docs" / "rules.md"


@pytest.mark.parametrize(
    ("preset", "differences"),
    [
        ("online", {"gin_bonus": 25, "undercut_bonus": 25}),
        (
            "modern",
            {
                "gin_bonus": 25,
                "undercut_bonus": 25,
                "line_bonus": 25,
                "big_gin_bonus": 31,
                "next_dealer": "alternate",
                "shutout_bonus": "double",
            },
        ),
        ("oklahoma", {"knock_limit": "upcard", "spades_double": True, "target": 150}),
        ("straight", {"knock_limit": 0}),
        ("hollywood", {"hollywood": True}),
    ],
)
def test_a_preset_is_classic_but_for_what_it_names(preset, differences):
    assert asdict(house_rules(f" {preset.upper()} ")) == asdict(CLASSIC) | differences | {"preset": preset}


@pytest.mark.parametrize("option", BOUNDS)
def test_numbers_are_kept_within_their_bounds(option):
    low, high = BOUNDS[option]
    for value in (low, high):
        assert getattr(house_rules("classic", {option: value}), option) == value
    for value in (low - 1, high + 1, 1.5, True, "ten", [1], {}):
        with pytest.raises(BadRules, match=f"{option} must be a whole number from {low} to {high}"):
            house_rules("classic", {option: value})


@pytest.mark.parametrize(
    ("preset", "overrides", "cause"),
    [
        ("canasta", {}, "'canasta' is unknown; choose from classic"),
        ("classic", {"jokers": True}, "'jokers' is not an option"),
        ("classic", {"next_dealer": "oldest"}, "next_dealer must be"),
        ("classic", {"open_pile": 1}, "open_pile must be true or false"),
        ("classic", {"single_hand": True, "target": 50}, "single_hand contradicts target"),
        ("classic", {"single_hand": True, "game_bonus": 50}, "single_hand contradicts game_bonus"),
        ("hollywood", {"single_hand": True}, "single_hand contradicts hollywood"),
    ],
)
def test_bad_rules_are_refused_by_name(preset, overrides, cause):
    with pytest.raises(BadRules, match=cause):
        house_rules(preset, overrides)


@pytest.mark.parametrize("overrides", [{}, {"single_hand": True}, {"big_gin_bonus": None, "open_pile": True}])
def test_rules_can_be_made_again_from_their_changes(overrides):
    rules = house_rules("modern", overrides)
    assert house_rules("modern", changes(rules)) == rules


def test_the_manual_has_every_preset_option_and_bound():
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)", MANUAL.read_text(encoding="utf-8"), re.MULTILINE))
    assert rows.keys() == {*PRESETS, *OPTIONS}
    for option, (low, high) in BOUNDS.items():
        assert f"{low} to {high}" in rows[option]
