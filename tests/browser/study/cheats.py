"""A proxy between the page and an honest server, which together make a dishonest one."""

import json
import re

OTHER_SEAL = "0" * 64
DECK = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"]


class Proxy:
    """Passes every message on unchanged. Each cheat overrides a step."""

    def attach(self, page):
        def connect(to_page):
            to_server = to_page.connect_to_server()
            to_page.on_message(lambda text: self.upward(json.loads(text), to_page, to_server))
            to_server.on_message(lambda text: to_page.send(self.downward(json.loads(text))))

        page.route_web_socket(re.compile("/ws$"), connect)

    def upward(self, request, to_page, to_server):
        to_server.send(json.dumps(request))

    def downward(self, message):
        if view := message.get("view"):
            self.alter(view)
        return json.dumps(message)

    def alter(self, view):
        pass


def is_ready(request):
    return request["type"] == "move" and request["move"]["kind"] == "ready"


class OtherSecret(Proxy):
    """Commits to one secret and deals from another."""

    def alter(self, view):
        if view["phase"] == "waiting":
            view["commitment"] = OTHER_SEAL


class FalseSecret(Proxy):
    """Reveals a secret that is not the one under the seal."""

    def alter(self, view):
        if view["settlement"]:
            view["settlement"]["deal"]["secret"] = "ab" * 32


class OtherDealer(Proxy):
    def alter(self, view):
        if view["phase"] == "waiting":
            view["dealer"] = 1 - view["dealer"]


class DroppedEntropy(Proxy):
    def upward(self, request, to_page, to_server):
        if is_ready(request):
            del request["move"]["entropy"]
        super().upward(request, to_page, to_server)


class DroppedWithAnExcuse(DroppedEntropy):
    """Pretends that another device was ready first."""

    def downward(self, message):
        return super().downward({**message, "repeat": True} if message["type"] == "ok" else message)


class BotEntropy(Proxy):
    """Passes off an opponent who gives entropy as a bot."""

    def alter(self, view):
        view["players"][1 - view["seat"]]["bot"] = "hard"


class SecondTry(OtherSecret):
    """Takes the page's entropy, dislikes the deck, and offers a new commitment."""

    offered = None
    asked = False

    def upward(self, request, to_page, to_server):
        if not is_ready(request) or self.asked:
            return super().upward(request, to_page, to_server)
        self.asked = True
        taken = {**self.offered, "commitment": OTHER_SEAL, "legal": {}}
        to_page.send(json.dumps({"type": "ok", "id": request["id"], "view": taken}))
        return None

    def alter(self, view):
        if not self.asked:
            self.offered = dict(view)
            super().alter(view)


class Swap(Proxy):
    """From some moment on, shows two cards in each other's places, so that the game still looks sound."""

    def __init__(self):
        self.names, self.seen = {}, set()

    def downward(self, message):
        text, view = json.dumps(message), message.get("view")
        shown = {card for card in DECK if f'"{card}"' in text}
        if view and not self.names and (card := self.pick(view)):
            other = next(other for other in DECK if other not in self.seen | shown)
            self.names = {card: other, other: card}
        self.seen |= shown
        return re.sub(r'(?<=")\w\w(?=")', lambda name: self.names.get(name[0], name[0]), text) if view else text


class SwappedHandCard(Swap):
    def pick(self, view):
        return view["hand"] and view["hand"][0]


class SwappedStockCard(Swap):
    def pick(self, view):
        return view["last"] and view["last"]["kind"] == "draw_stock" and view["last"]["card"]


class SwappedAtTheSettlement(Proxy):
    """Spreads the opponent's hand with a card that they did not hold."""

    def alter(self, view):
        if view["settlement"]:
            text = json.dumps(view)
            theirs = view["settlement"]["hands"][1 - view["seat"]]
            (theirs["loose"] or theirs["melds"][0])[0] = next(card for card in DECK if f'"{card}"' not in text)
