"""All that it takes to write a game of one's own. See docs/adding-a-game.md.

Subclass `Flip` to change a rule of the flip games, `War` to keep the common procedure, or
`CardGame` to write the whole round. The class then stands wherever a game's id does.

>>> class EvenBeatsOdd(Flip):
...     def best_ranks(self, shown):
...         even = frozenset(rank for rank in shown if rank % 2 == 0)
...         return super().best_ranks(even or shown)
>>> import warcards
>>> warcards.run(EvenBeatsOdd, piles=["2", "K"]).winners
[1]
"""

from .bots.advice import Advice
from .engine.card_choices import card_choices
from .engine.cards import ACE, JACK, JOKER, KING, QUEEN, RANKS, SUITS, Card, card, fresh_deck
from .engine.errors import WarError
from .engine.events import EVERYBODY, NOBODY
from .engine.game import GameOver
from .engine.options import Option, between
from .engine.questions import Amount, Ask, Choice, OneOf, Order, Play, SomeCards, Turn, ask
from .engine.table import Table, Zone
from .files.cards import check_in_deck, read_cards
from .games.base import PICKUP, RANKING, CardGame, Length, players
from .games.catalogue import find_game
from .games.flip.rules import Flip
from .games.hands import arrange, choose_from
from .games.war import Call, StandOff, Victory, War
from .language.languages import Counted, Language, later
from .language.speaker import Speaker
from .language.words import OptionWords, RulesText, Words

__all__ = [
    "ACE",
    "EVERYBODY",
    "JACK",
    "JOKER",
    "KING",
    "NOBODY",
    "PICKUP",
    "QUEEN",
    "RANKING",
    "RANKS",
    "SUITS",
    "Advice",
    "Amount",
    "Ask",
    "Call",
    "Card",
    "CardGame",
    "Choice",
    "Counted",
    "Flip",
    "GameOver",
    "Language",
    "Length",
    "OneOf",
    "Option",
    "OptionWords",
    "Order",
    "Play",
    "RulesText",
    "SomeCards",
    "Speaker",
    "StandOff",
    "Table",
    "Turn",
    "Victory",
    "War",
    "WarError",
    "Words",
    "Zone",
    "arrange",
    "ask",
    "between",
    "card",
    "card_choices",
    "check_in_deck",
    "choose_from",
    "find_game",
    "fresh_deck",
    "later",
    "players",
    "read_cards",
]
