"""What a careful player would be sure of, worked out with plain sets and apart from the engine's own way."""

from collections import Counter

from tests.engine.games import PACK

CHARACTERS = {"gayoung", "woojin", "guyoung"}


class Spot:
    """A hand or a place in the stock: cards surely in it, and characters that may be."""

    def __init__(self, may=(), sure=()):
        self.sure = Counter(sure)
        self.may = set(may) | (set(sure) & CHARACTERS)

    def allows(self, cards):
        return not self.sure - Counter(cards) and set(cards) & CHARACTERS <= self.may

    def add(self, other):
        self.sure += other.sure
        self.may |= other.may

    def lose(self, cards):
        if cards is None:
            self.sure = Counter()
            return Spot(self.may)
        self.sure -= Counter(cards)
        self.may -= set(cards)
        return Spot(sure=cards)


def urisai_spots(view):
    """The spots of each hand and of the stock, top first, in a game that began with a deal."""
    for event in (event.to_dict() for event in view.history):
        kind, seat, cards = event["type"], event.get("seat"), event.get("cards")
        if kind == "round_started":
            hands = [
                Spot({"guyoung", "woojin"} if team == "yujin" else {"guyoung"}) for team in event["teams"]
            ]
            stock = [Spot({"guyoung", "gayoung"}) for _ in range(event["stock_size"])]
        elif kind in ("dealt", "spied") and cards:
            hands[event.get("target", seat)] = Spot(sure=cards)
        elif kind == "played":
            hands[seat].lose([event["card"]])
        elif kind == "asked":
            asked = [event["card"]]
            hands[event["target"]].lose(asked)
            hands[event["target"]].add(Spot(sure=asked if event["hit"] else ()))
        elif kind == "exchanged" and event["cause"] == "mediate":
            target = event["target"]
            hands[seat], hands[target] = hands[target], hands[seat]
            if event["got"]:
                hands[seat], hands[target] = Spot(sure=event["got"]), Spot(sure=event["gave"])
        elif kind == "exchanged":
            mine, theirs = hands[seat], hands[event["target"]]
            gave, got = (
                mine.lose(event["gave"]),
                theirs.lose(asked if event["cause"] == "contact" else event["got"]),
            )
            mine.add(got)
            theirs.add(gave)
        elif kind == "peeked" and cards:
            stock[: len(cards)] = [Spot(sure=[card]) for card in cards]
        elif kind == "drew":
            count = 3 if event["cause"] == "interview" else event["count"]
            top, stock = stock[:count], stock[count:]
            mixed = {character for spot in top for character in spot.may}
            for spot in (
                [Spot(sure=cards)] if cards else [Spot(mixed)] if event["cause"] == "interview" else top
            ):
                hands[seat].add(spot)
        elif kind == "buried" and event["cause"] == "interview":
            stock += [Spot(sure=[card]) for card in cards] if cards else [Spot(mixed) for _ in top[1:]]
        elif kind == "buried":
            stock += [Spot(hands[seat].may) for _ in range(3)]
            hands[seat] = Spot()
    return hands, stock


def one_card_stock_and_holders(view):
    """The cards that may be in the stock, and for each seat the cards that it may hold."""
    history = [event.to_dict() for event in view.history]
    face_up, face_down, refill = list(history[0]["discard"]), set(), None
    stock_size = history[0]["stock_size"]
    stock = set(PACK)
    stock -= set(face_up)
    hands = [set(stock) for _ in range(view.players)]
    for event in history:
        kind, cards = event["type"], set(event.get("cards") or ())
        if kind == "reshuffled":
            refill = {*face_up[:-1], *face_down}, event["count"]
            face_up, face_down = face_up[-1:], set()
        elif kind == "drew":
            hands[event["seat"]] |= stock if stock_size else set()
            if refill:
                stock, stock_size, refill = refill[0], stock_size + refill[1], None
                hands[event["seat"]] |= stock
            stock_size -= event["count"]
        elif kind == "played":
            face_up.append(event["card"])
            for place in (stock, face_down, *hands):
                place.discard(event["card"])
        elif kind == "went_bankrupt":
            face_down |= cards or hands[event["seat"]]
    return stock, hands
