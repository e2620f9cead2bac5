"""A worked example that the engine itself plays, so that it is true under any house rules."""

from collections.abc import Iterator

from warcards.engine.events import SPECTATOR, Seen
from warcards.engine.game import Rules
from warcards.engine.match import Match
from warcards.games.flip.rules import Flip
from warcards.language.common_words import attack_shown, strongest
from warcards.language.languages import Language
from warcards.language.narrator import Narrator
from warcards.language.words import Options

NAMES = ("Ana", "Ben", "Eva", "Dan", "Ida", "Leo", "Mia", "Tom")
_DEALS, _ROUNDS = 20, 30  # how far to look for a war: some decks have none


def played_example(lang: Language, options: Options) -> list[str]:
    """A plain round and a round with one war, of a flip game."""
    rules = Rules.of(Flip, {**options, "round_limit": None})
    say = Narrator(lang, rules, NAMES)
    by_wars: dict[int, str] = {}
    for notes in _rounds(rules):
        wars = sum(note["kind"] == "war" for note in notes)
        if wars not in by_wars:
            by_wars[wars] = " ".join(sentence for note in notes for sentence in _told(say, note))
        if by_wars.keys() >= {0, 1}:
            break
    return [by_wars[wars] for wars in sorted(by_wars)[:2]]


def _told(say: Narrator, note: Seen) -> Iterator[str]:
    """As at the table, but with the cards in whole sentences."""
    if note["kind"] == "compare":
        for attack in note["attacks"]:
            seat, cards = say.name(attack["seat"]), attack_shown(say, attack)
            yield say.lang.t("{seat} turns up {cards}.", seat=seat, cards=cards)
        if say.options["attack"] == "card" or len(note["best"]) > 1:
            yield strongest(say, note)
    elif sentence := say.event(note):
        yield sentence


def _rounds(rules: Rules) -> Iterator[list[Seen]]:
    for seed in range(_DEALS):
        match = Match(rules, seed, stop_after=_ROUNDS)
        match.play_out({})
        notes: list[Seen] = []
        for event in match.events(SPECTATOR):
            if event["type"] != "note" or event["kind"] == "turn-over":
                continue
            if event["kind"] not in ("round", "end"):
                notes.append(event)
            elif notes:
                yield notes
                notes = []
