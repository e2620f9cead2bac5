"""The green table: a band for each seat and one for the middle, with the largest cards that fit."""

from collections.abc import Sequence

from rich.text import Text

from ..language.narrator import Narrator
from .blocks import ALARM, FAINT_ON_FELT, GOLD, Block, beside, centred, fitted, sized, width_of
from .cards import CHIP, LARGE, MEDIUM, SMALL, Size, drawn, empty_place, spread
from .scene import Frame, Place

_WIDEST_BAND = 96
_NARROWEST_BAND = 38
_GAP = 2
_ORDER = ("stack", "heap", "grid", "row", "fan")


class Felt:
    """Draws the table. A place that has once been used stays on it, so nothing jumps about."""

    def __init__(self, places: Sequence[Place], say: Narrator, nearest: int) -> None:
        in_play = [place for place in places if place.id != "deck"]  # what the deal left over
        self.places = sorted(in_play, key=lambda place: _ORDER.index(place.layout))
        self.say = say
        seats = list(range(1, say.rules.players + 1))
        self.seats = seats[nearest:] + seats[:nearest]  # the nearest sits at the bottom
        rows = [place.name for place in places if place.seat and place.layout == "row"]
        self._used = set(rows[:1])
        self._attack = 0  # how many cards a seat lays at once, as first seen

    def draw(
        self, frame: Frame, width: int, height: int, active: Sequence[int], picked_from: str = ""
    ) -> Block:
        """The zone `picked_from` is drawn closed, since the question shows its cards."""
        self._used |= {place.name for place in self.places if frame.cards[place.id]}
        self._frame, self._active, self._picked_from = frame, active, picked_from
        laid = (place for place in self.places if place.seat and place.layout == "row")
        self._attack = self._attack or max((len(frame.cards[row.id]) for row in laid), default=0)
        middle = self._has_middle()
        size, columns, captions = self._plan(width, height - 1, middle)
        band_width = min((width - 2) // columns, _WIDEST_BAND)
        bands = [self._band(seat, size, band_width, captions) for seat in self.seats]
        rows = [
            beside(bands[start : start + columns], 1) for start in range(0, len(bands), columns)
        ]
        whole = (band_width + 1) * columns - 1
        between = [self._banner(whole)]
        if middle:
            between = self._band(None, size, whole, captions or size != CHIP) + between
        rows.insert((len(rows) + 1) // 2, between)
        gap = [Text()] * (sum(map(len, rows)) + len(rows) - 1 <= height)
        lines = [line for row in rows for line in (*gap, *row)][len(gap) :]
        return sized(centred(lines, width), width, height, centred=True)

    def _plan(self, width: int, height: int, middle: bool) -> tuple[Size, int, bool]:
        """The size of cards, how many seats sit side by side, and whether places have captions."""
        most_columns = 2 if len(self.seats) > 2 and width >= 2 * _NARROWEST_BAND + 2 else 1
        owned = {place.name for place in self.places if place.seat and place.name in self._used}
        plans = [(LARGE, True), (MEDIUM, True), (SMALL, True), (CHIP, True), (CHIP, False)]
        if len(owned) <= 2:  # a pile and the cards played need no captions
            plans.insert(3, (SMALL, False))
        for size, captions in plans:
            for columns in range(1, most_columns + 1):
                bands = -(-len(self.seats) // columns)
                lines = bands * (size.height + captions) + middle * (size.height + 1)
                room = (width - 2) // columns
                overlapping = 3 * (self._attack - 1) if columns > 1 else 0
                needed = (
                    _plate_width(room)
                    + len(owned) * (size.width + _GAP)
                    + max(size.width, overlapping)
                )
                if lines <= height and needed <= room:
                    return size, columns, captions
        return CHIP, most_columns, False

    def _band(self, seat: int | None, size: Size, width: int, captions: bool) -> Block:
        height = size.height + captions
        plate = sized(self._plate(seat, height), _plate_width(width), height, height > 4)
        places = [place for place in self.places if place.seat == seat and self._is_shown(place)]
        room = width - _plate_width(width) - 1 - _GAP * (len(places) - 1)
        blocks: dict[Place, Block] = {}
        # Those with few cards take what they need, and leave the rest to those with many.
        for place in sorted(places, key=self._cards_spread):
            share = max(size.width, room // (len(places) - len(blocks)))
            blocks[place] = self._place(place, size, share, captions)
            room -= width_of(blocks[place])
        cards = beside([blocks[place] for place in places], _GAP)
        return sized(beside([plate, cards], 1), width, height)

    def _is_shown(self, place: Place) -> bool:
        """Fans come last, so an empty one can leave its room to a long row."""
        if place.layout == "fan":
            return bool(self._frame.cards[place.id])
        return place.name in self._used

    def _cards_spread(self, place: Place) -> int:
        cards = self._frame.cards[place.id]
        if place.layout == "row":
            return len(cards)
        is_open = place.layout == "fan" and any(cards) and place.id != self._picked_from
        return len(cards) if is_open else 0

    def _place(self, place: Place, size: Size, room: int, captions: bool) -> Block:
        cards = self._frame.cards[place.id]
        caption = self.say.zone(place.id)
        if not cards:
            block = empty_place(size)
        elif self._cards_spread(place):
            block = spread(cards, size, room, self._winning(place))
        elif place.layout == "heap" and cards[-1]:
            block, caption = drawn(cards[-1], size), f"{len(cards)} · {caption}"
        else:
            block = drawn(None, size, count=len(cards))
        if not captions:
            return block
        wanted = len(self.say.zone(place.id)) + 5 * (place.layout == "heap")
        width = max(width_of(block), min(wanted, room))
        return [*sized(block, width, size.height), fitted(Text(caption, FAINT_ON_FELT), width)]

    def _winning(self, place: Place) -> set[int]:
        cards = self._frame.cards[place.id]
        best = self._frame.best.get(place.seat or 0, ()) if place.layout == "row" else ()
        last_place = {card: index for index, card in enumerate(cards)}
        return {last_place[card] for card in best if card in last_place}

    def _plate(self, seat: int | None, height: int) -> Block:
        """Who sits here, and how they stand."""
        frame, lang = self._frame, self.say.lang
        readings = [
            self.say.reading(counter, value)
            for counter, value in frame.counters.items()
            if value and counter.partition(":")[2] == str(seat or "")
        ]
        if seat is None:
            return [Text(f"  {reading}", GOLD) for reading in readings]
        name = Text(f"  {self.say.name(seat)}", "bold")
        if seat in self._active:
            name = Text(f"▸ {self.say.name(seat)}", f"bold {GOLD}")
        if seat not in frame.seats_in:
            name.style = FAINT_ON_FELT
        lines = [name, *(Text(f"  {reading}", GOLD) for reading in readings)]
        if frame.scores and not readings and seat != self.say.rules.game.house:
            lines.append(
                Text("  " + lang.t("Score: {score:,}", score=frame.scores[seat - 1]), GOLD)
            )
        if any(frame.held):
            held = frame.held[seat - 1]
            share = -(-held * 10 // sum(frame.held))
            lines.append(Text("  " + lang.tn("{n} card", "{n} cards", held)))
            lines.append(Text.assemble("  ", ("━" * share, GOLD), ("─" * (10 - share), "#3f9468")))
        return lines[:height]

    def _banner(self, width: int) -> Text:
        if self._frame.banner:
            return Text(f"★ {self._frame.banner.upper()} ★".center(width), ALARM)
        common = self._plate(None, 1) if not self._has_middle() else []
        return fitted(Text("  ").join(common), width, True)

    def _has_middle(self) -> bool:
        return any(place.seat is None and place.name in self._used for place in self.places)


def _plate_width(band_width: int) -> int:
    """At least enough to tell "Sensible bot 1" from "Sensible bot 2"."""
    return min(24, max(16, band_width // 4))
