"""A worked example that the engine itself plays, so that it is true under any house rules."""

from collections.abc import Iterator
from itertools import zip_longest

from warcards.engine.events import SPECTATOR, Seen
from warcards.engine.game import Rules
from warcards.engine.recorded_run import RecordedRun
from warcards.games.flip.rules import Flip
from warcards.language.common_words import attack_shown, strongest
from warcards.language.languages import Language
from warcards.language.narrator import Narrator
from warcards.language.special_cards import COMPARING, special_rules
from warcards.language.words import Options

NAMES = ("Ana", "Ben", "Eva", "Dan", "Ida", "Leo", "Mia", "Tom")
_DEALS, _ROUNDS = 20, 30  # how far to look for a war: some decks have none


def played_example(lang: Language, options: Options) -> list[str]:
    """A plain round of a flip game, one with a war, and one that a special card decides."""
    rules = Rules.of(Flip, {**options, "round_limit": None})
    say = Narrator(lang, rules, NAMES)
    wanted = {(0, False), (1, False)}  # how many wars, and whether a special rule applied
    if special_rules(lang, options):
        wanted.add((0, True))
    found: dict[tuple[int, bool], list[Seen]] = {}
    for notes in _rounds(rules):
        kinds = [note["kind"] for note in notes]
        found.setdefault((kinds.count("war"), "special" in kinds), notes)
        if found.keys() >= wanted:
            break
    chosen = sorted(sorted(found, key=lambda sort: (sort not in wanted, sort))[: len(wanted)])
    return [" ".join(_told(say, found[sort])) for sort in chosen]


def _told(say: Narrator, notes: list[Seen]) -> Iterator[str]:
    """As at the table, but with the cards in whole sentences."""
    for note, following in zip_longest(notes, notes[1:]):
        if note["kind"] == "compare":
            for attack in note["attacks"]:
                seat, cards = say.name(attack["seat"]), attack_shown(say, attack)
                yield say.lang.t("{seat} turns up {cards}.", seat=seat, cards=cards)
            is_explained = following and following.get("rule") in (*COMPARING, "upset", "joker")
            if not is_explained and (say.options["attack"] == "card" or len(note["best"]) > 1):
                yield strongest(say, note)
        elif sentence := say.event(note):
            yield sentence


def _rounds(rules: Rules) -> Iterator[list[Seen]]:
    for seed in range(_DEALS):
        match = RecordedRun(rules, seed, stop_after=_ROUNDS)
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
