"""Deal files: one pile a line, top card first."""

import re
from pathlib import Path

from ..engine.cards import Card
from ..engine.errors import WarError
from ..engine.game import Rules
from ..engine.typed_cards import read_cards
from .reading import about, decode, on_line, read_file

MAX_DEAL_BYTES = 1_000_000

_LABEL = re.compile(r"(?P<label>[^:=]*)[:=]")


def load_deal(path: Path, rules: Rules) -> list[list[Card]]:
    with about(path):
        return read_deal(read_file(path, MAX_DEAL_BYTES), rules)


def read_deal(data: bytes, rules: Rules) -> list[list[Card]]:
    """The piles of a deal file, checked against the rules."""
    piles = []
    for number, line in enumerate(decode(data, MAX_DEAL_BYTES).split("\n"), 1):
        try:
            text = _LABEL.sub("", line.partition("#")[0], count=1)
            cards = read_cards(text, numbered=bool(rules.options.get("numbered")))
        except WarError as error:
            raise on_line(number, error) from None
        if cards:
            piles.append(cards)
    return rules.read_piles(piles)
