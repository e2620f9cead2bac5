"""A view for a programmer to look at: as text, and as HTML for a notebook."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from typing import Any

from ..cards import Card

_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_CARD = "display:inline-block;margin:1px;padding:.4em .3em;border:1px solid #888;border-radius:4px"


def as_text(view: Mapping[str, Any]) -> str:
    rows = [
        (name, " ".join(f"[{one} hidden]" if isinstance(one, int) else one for one in cards))
        for name, cards in _zones(view)
    ]
    rows += [(counter["id"], str(counter["value"])) for counter in view["counters"]]
    width = max((len(name) for name, _ in rows), default=0)
    return "\n".join([heading(view), *(f"  {name:{width}}  {shown}" for name, shown in rows)])


def as_html(view: Mapping[str, Any]) -> str:
    rows = [(name, "".join(map(_card_html, cards))) for name, cards in _zones(view)]
    rows += [(counter["id"], escape(str(counter["value"]))) for counter in view["counters"]]
    body = "".join(
        f'<tr><th>{escape(name)}</th><td style="text-align:left">{shown}</td></tr>'
        for name, shown in rows
    )
    return f"<p>{escape(heading(view))}</p><table>{body}</table>"


def heading(view: Mapping[str, Any]) -> str:
    if result := view["result"]:
        how = f"won by {_seats(result['winners'])}" if result["winners"] else result["outcome"]
        return f"{view['game']}, over in round {result['rounds']}: {how}"
    seats, task = (view["turning"], "turn") if view["turning"] else (view["waiting"], "answer")
    return f"{view['game']}, round {view['rounds'] + 1}: {_seats(seats)} to {task}"


def _seats(seats: Sequence[int]) -> str:
    return ("seat " if len(seats) == 1 else "seats ") + ", ".join(map(str, seats))


def _zones(view: Mapping[str, Any]) -> Iterator[tuple[str, list[Card | int]]]:
    """Each zone that has cards. A run of hidden ones is given as its length."""
    for zone in view["zones"]:
        shown: list[Card | int] = []
        for hidden, run in groupby(zone["cards"], lambda one: one is None):
            cards = list(run)
            shown += [len(cards)] if hidden else cards
        if shown:
            yield zone["id"], shown


def _card_html(one: Card | int) -> str:
    if isinstance(one, int):
        return f'<span style="{_CARD};background:#2b4c8c;color:#fff">{one} hidden</span>'
    face = escape(one.removesuffix(one.suit).replace("T", "10") + _SIGNS.get(one.suit, ""))
    colour = "#c0182b" if one.red else "#111"
    return f'<span style="{_CARD};background:#fff;color:{colour}">{face}</span>'
