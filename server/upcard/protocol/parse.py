"""From a frame to a request, or to an error that names the field at fault."""

import msgspec
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from upcard.protocol.errors import Refusal
from upcard.protocol.requests import ID_LENGTH, AnyRequest, DiscardMove, KnockMove, PlainMove, ReadyMove
from upcard.rules.cards import BY_NAME, mask_of
from upcard.rules.moves import IllegalMove, Move

_REQUEST: TypeAdapter[AnyRequest] = TypeAdapter(AnyRequest)
_MOVE_TAGS = {"ready", "discard", "knock"}


class BadFrame(Refusal):
    def __init__(self, message: str, request_id: str | None) -> None:
        super().__init__("bad_request", message)
        self.request_id = request_id


class _WithId(msgspec.Struct):
    id: str


def parse_request(frame: str | bytes) -> AnyRequest:
    if not isinstance(frame, str):
        raise BadFrame("Send JSON in text frames, not binary ones.", None)
    try:
        return _REQUEST.validate_json(frame)
    except ValidationError as error:
        raise BadFrame(_explain(error.errors()[0]), id_of(frame)) from None


def id_of(frame: str | bytes) -> str | None:
    try:
        found = msgspec.json.decode(frame, type=_WithId).id
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
    return found if len(found) <= ID_LENGTH else None


def _explain(error: ErrorDetails) -> str:
    # The first part of a location is the request's type, and unions add their own tags.
    path = [str(part) for part in error["loc"][1:] if part not in _MOVE_TAGS and part != "ClockChoice"]
    field = ".".join(path)[:60]
    tag = f"{field}.kind" if field else "type"
    match error["type"]:
        case "json_invalid":
            return "The message is not valid JSON."
        case "dict_type" | "model_type" | "model_attributes_type":
            return f"{field or 'The message'} must be a JSON object."
        case "union_tag_not_found":
            return f"{tag} is missing."
        case "union_tag_invalid":
            return f"{tag} {str(error['ctx']['tag'])[:30]!r} is unknown."
        case "missing":
            return f"{field} is missing."
        case "string_pattern_mismatch":
            return f"{field} must be at most 64 hex digits."
    reason = error["msg"].removeprefix("Value error, ")
    return f"{field}: {reason}." if field else f"{reason.capitalize()}."


def rules_move(move: PlainMove | ReadyMove | DiscardMove | KnockMove) -> Move:
    """A wire move in the engine's terms. `claim` is not the engine's business."""
    if move.kind == "ready":
        return Move("ready", entropy=move.entropy or "")
    if move.kind == "discard":
        return Move("discard", BY_NAME[move.card])
    if move.kind == "knock":
        if move.melds is None:
            return Move("knock", BY_NAME[move.card])
        if any(len(set(meld)) < len(meld) for meld in move.melds):
            raise IllegalMove("A meld cannot hold the same card twice.")
        return Move("knock", BY_NAME[move.card], tuple(mask_of(BY_NAME[name] for name in meld) for meld in move.melds))
    assert move.kind != "claim"
    return Move(move.kind)
