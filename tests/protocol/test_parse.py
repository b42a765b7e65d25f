import json

import pytest

from upcard.protocol.parse import id_of, parse_request
from upcard.protocol.refusals import Refusal


def move(**fields):
    return json.dumps({"type": "move", "id": "1", "room": "x", "version": 1, "move": fields})


@pytest.mark.parametrize(
    ("frame", "request_id", "message"),
    [
        ("{", None, "not valid JSON"),
        (b"{}", None, "text frames"),
        ("[]", None, "must be a JSON object"),
        ("[" * 2000 + "]" * 2000, None, "not valid JSON"),
        ('{"id": "1"}', "1", "type is missing"),
        ('{"type": "dance", "id": "1"}', "1", "type 'dance' is unknown"),
        ('{"type": "ping"}', None, "id is missing"),
        ('{"type": "ping", "id": 7}', None, "id: Input should be a valid string"),
        ('{"type": "hello", "id": "1", "protocol": 2}', "1", "protocol"),
        ('{"type": "hello", "id": "1", "protocol": true}', "1", "protocol"),
        ('{"type": "join", "id": "1"}', "1", "room is missing"),
        ('{"type": "create", "id": "1", "bot": "godlike"}', "1", "bot: Input should be 'easy'"),
        ('{"type": "create", "id": "1", "clock": {"turn": 0}}', "1", "clock.turn"),
        ('{"type": "rename", "id": "1", "name": " "}', "1", "name: must not be blank"),
        ('{"type": "say", "id": "1", "room": "x"}', "1", "either text or phrase"),
        (move(kind="shuffle"), "1", "move.kind 'shuffle' is unknown"),
        (move(kind="discard"), "1", "move.card is missing"),
        (move(kind="discard", card="1x"), "1", "move.card: '1x' is not a card"),
        (move(kind="ready", entropy="xyz"), "1", "move.entropy must be at most 64 hex digits"),
        (move(kind="ready", entropy="a" * 65), "1", "move.entropy must be at most 64 hex digits"),
        (move(kind="ready", entropy="ab\n"), "1", "move.entropy must be at most 64 hex digits"),
    ],
)
def test_a_bad_frame_is_refused_by_its_cause(frame, request_id, message):
    with pytest.raises(Refusal) as refusal:
        parse_request(frame)
    assert (refusal.value.code, id_of(frame)) == ("bad_request", request_id)
    assert message in refusal.value.message


@pytest.mark.parametrize("typed", ["Th", "10h", "TH", " 10♥ "])
def test_cards_may_be_written_as_people_write_them(typed):
    assert parse_request(move(kind="discard", card=typed)).move.card == "Th"


def test_unknown_fields_are_ignored():
    assert parse_request('{"type": "ping", "id": "1", "later": true}').id == "1"


@pytest.mark.parametrize(
    ("fields", "reason", "parts"),
    [
        ({"type": "rename", "name": "\u200b"}, "blank", {"field": "name"}),
        ({"type": "rename", "name": "x" * 25}, "too_long", {"field": "name", "most": 24}),
        ({"type": "say", "room": "x", "text": "x" * 301}, "too_long", {"field": "text", "most": 300}),
    ],
)
def test_what_a_person_can_mistype_has_a_reason_of_its_own(fields, reason, parts):
    with pytest.raises(Refusal) as refusal:
        parse_request(json.dumps({"id": "1", **fields}))
    assert (refusal.value.reason, refusal.value.parts) == (reason, parts)
