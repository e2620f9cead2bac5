"""The option `ranking`: a named order of the ranks, or a list of one's own."""

import re
from collections import Counter
from typing import Any

from ..engine.cards import RANK_LETTERS, ranks_in
from ..engine.errors import WarError, quoted
from ..engine.options import Option, Value, as_text

HIGHEST_NUMBER = 200

_BETWEEN = re.compile(r"""[\s,;/<>\[\]()"'“”„‘’_–-]+""")


class Ranking(Option):
    """A list goes from the weakest rank to the strongest, unless it is written with `>`.

    >>> RANKING.read("3 4 T j 2"), RANKING.read([3, 4, "A"]), RANKING.read("A > 3 > 2")
    ('3-4-10-J-2', '3-4-A', '2-3-A')
    """

    def read(self, value: Any) -> Value:
        text = as_text(value, " ").upper()
        typed = [rank for rank in _BETWEEN.split(text) if rank]
        if len(typed) < 2 or not any(map(_is_rank, typed)):
            return super().read(text if isinstance(value, list | tuple) else value)
        for rank in typed:
            if not _is_rank(rank):
                raise WarError(
                    "{value} in the ranking is no rank. List numbers and J, Q, K, A, weakest "
                    "first. A joker's place is the option joker.",
                    value=quoted(rank),
                )
        if "<" in text and ">" in text:
            raise WarError("Write the ranking with < or with >, not with both.")
        ranks = ["10" if rank == "T" else rank for rank in typed[:: -1 if ">" in text else 1]]
        ranking = "-".join(ranks)
        counts = Counter(ranks_in(ranking))
        for rank, number in zip(ranks, ranks_in(ranking), strict=True):
            if counts[number] > 1:
                raise WarError("The ranking lists {rank} twice. Keep one.", rank=rank)
        return ranking

    def values_text(self) -> str:
        return f"{super().values_text()}, 3-4-5-6-7-8-9-10-J-Q-K-2-A…"


def _is_rank(text: str) -> bool:
    is_number = re.fullmatch("[1-9][0-9]{0,2}", text) and int(text) <= HIGHEST_NUMBER
    return bool(is_number or RANK_LETTERS.get(text))


RANKING = Ranking("ranking", words=("ace-high", "two-high", "ace-low", "reversed"))
