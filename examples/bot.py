"""A small gin rummy bot. Change `choose` to make it your own.

In the arena:      upcard arena "cmd:python3 examples/bot.py" easy
In a live room:    python3 examples/bot.py http://127.0.0.1:8000/r/ROOM      (needs the websockets package)
"""

import json
import secrets
import sys
import time
from urllib.parse import urlsplit

RANKS = "A23456789TJQK"


def choose(view):
    """A move for this view, or None if it is not our turn."""
    legal = view["legal"]
    melded = {card for meld in view["melds"] for card in meld}
    loose = [card for card in view["hand"] if card not in melded]
    for kind in ("knock", "discard"):
        if kind in legal:
            return {"kind": kind, "card": max(legal[kind], key=lambda card: (card in loose, RANKS.index(card[0])))}
    if "draw_discard" in legal and makes_meld(view["top_discard"], loose):
        return {"kind": "draw_discard"}
    return next(({"kind": kind} for kind in ("draw_stock", "pass") if kind in legal), None)


def makes_meld(card, cards):
    steps = {RANKS.index(other[0]) - RANKS.index(card[0]) for other in cards if other[1] == card[1]}
    in_run = any(pair <= steps for pair in ({-2, -1}, {-1, 1}, {1, 2}))
    return in_run or sum(other[0] == card[0] for other in cards) >= 2


def play_in_arena():
    for line in sys.stdin:
        if move := choose(json.loads(line)):
            print(json.dumps(move), flush=True)


def play_in_room(link):
    from websockets.sync.client import connect

    address = urlsplit(link)
    with connect(f"{'wss' if address.scheme == 'https' else 'ws'}://{address.netloc}/ws") as socket:

        def send(type, **fields):
            socket.send(json.dumps({"type": type, "id": secrets.token_hex(4), **fields}))

        send("hello", protocol=1, name="Example bot")
        send("join", room=link)
        answered = None
        for text in socket:
            message = json.loads(text)
            if message.get("code") in ("rate_limited", "unavailable"):
                time.sleep(message["retry_after"])
                answered = None
                send("join", room=link)
            elif message["type"] == "error" and message["code"] != "stale":
                sys.exit(message["message"])
            view = message.get("view")
            if not view or view["version"] == answered:
                continue
            if view["result"]:
                return print("Totals:", view["result"]["totals"])
            move = {"kind": "ready", "entropy": secrets.token_hex(16)} if "ready" in view["legal"] else choose(view)
            if move:
                answered = view["version"]
                send("move", room=view["room"], version=answered, move=move)


if __name__ == "__main__":
    play_in_room(sys.argv[1]) if sys.argv[1:] else play_in_arena()
