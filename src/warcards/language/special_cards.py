"""The rules for special cards in words: as a rule is stated, and as it decides something."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from warcards.engine.cards import card
from warcards.language.cards import suit_name, the_rank
from warcards.language.languages import Counted, Language
from warcards.language.speaker import Facts, Speaker
from warcards.language.words import Options

# In the order in which they apply.
COMPARING = ("war_cards", "trumps", "reverse_cards", "beats", "tie_within", "ties")
SPECIAL = (*COMPARING, "underdog", "ransom", "bounty")
_ONE_FOR_EACH_RANK = ("beats", "bounty")


class SpecialRule(NamedTuple):
    text: str
    costs_cards: bool = False  # to whoever wins the round


def special_rules(lang: Language, options: Options) -> dict[str, SpecialRule]:
    """Those in force, by option. `beats` and `bounty` have one for each rank, as in "beats 3".

    >>> from warcards.language import ENGLISH
    >>> special_rules(ENGLISH, {"beats": "3:QK", "ties": "war"})["beats 3"].text
    'The three beats the queen and the king.'
    """
    rules = {}
    for name in SPECIAL:
        if (value := options.get(name)) in (None, 0, "war"):
            continue
        if name not in _ONE_FOR_EACH_RANK:
            rules[name] = SpecialRule(_stated(lang, name, value))
            continue
        for rank, _, what in (entry.partition(":") for entry in value.split()):
            text = _beats(lang, rank, what) if name == "beats" else _bounty(lang, rank, int(what))
            rules[f"{name} {rank}"] = SpecialRule(text, costs_cards=what.startswith("-"))
    return rules


def rules_used(note: Facts) -> Iterator[str]:
    """The keys in `special_rules` of those that a note of the kind "special" is about."""
    if note["rule"] in _ONE_FOR_EACH_RANK:
        yield from (f"{note['rule']} {rank}" for rank in _ranks(note["cards"]))
    else:
        yield note["rule"]


def _stated(lang: Language, name: str, value: str | int) -> str:
    t, n = lang.t, value if isinstance(value, int) else 0
    match name, value:
        case "trumps", str(suit):
            return t("Trumps are {suit}: they beat the other suits.", suit=suit_name(lang, suit))
        case "tie_within", _:
            return lang.tn(
                "Cards that are {n} step apart tie too.",
                "Cards that are up to {n} steps apart tie too.",
                n,
            )
        case "ties", "suits":
            return t("In a tie, the better suit wins: spades, then hearts, diamonds and clubs.")
        case "ties", _:
            return t("A tie starts no war: everyone takes their own cards back.")
        case "ransom", _:
            return lang.tn(
                "Whoever loses a war keeps {n} face-down card.",
                "Whoever loses a war keeps up to {n} face-down cards.",
                n,
            )
    *others, last = [the_rank(lang, rank) for rank in str(value).split()]
    cards = t("{others} or {last}", others=", ".join(others), last=last) if others else last
    if name == "war_cards":
        return _capital(t("{card} always starts a war.", card=cards))
    if name == "reverse_cards":
        return t("When {card} shows, the weakest card wins.", card=cards)
    return t(
        "If {card} is among the face-down cards of a war's loser, that player wins after all.",
        card=cards,
    )


def _beats(lang: Language, winner: str, losers: Iterable[str], mark: str = ".") -> str:
    card, others = the_rank(lang, winner), _objects(lang, losers)
    return _capital(lang.t("{card} beats {others}", card=card, others=others)) + mark


def _bounty(lang: Language, rank: str, amount: int) -> str:
    gets = Counted(
        "Whoever captures {card} gets {n} more card from each opponent.",
        "Whoever captures {card} gets {n} more cards from each opponent.",
    )
    pays = Counted(
        "Whoever captures {card} pays {n} card to each opponent.",
        "Whoever captures {card} pays {n} cards to each opponent.",
    )
    return lang.tn(*(gets if amount > 0 else pays), abs(amount), card=_objects(lang, rank))


# At the table


def headline(say: Speaker, note: Facts) -> str:
    """What a note of the kind "special" shows large."""
    lang, t, ranks = say.lang, say.lang.t, _ranks(note["cards"])
    match note["rule"]:
        case "upset" if say.options["numbered"]:
            beaten = lang.join(_ranks(note["against"]))
            return t("{card} beats {others}", card=ranks[0], others=beaten) + "!"
        case "beats" | "upset":
            return _beats(lang, ranks[0], _ranks(note["against"]), "!")
        case "war_cards" | "joker":
            return _capital(t("{card} starts a war!", card=the_rank(lang, ranks[0])))
        case "reverse_cards":
            return t("The weakest card wins!")
        case "tie_within":
            return t("Close enough to tie!")
        case "trumps":
            return t("Trumps are {suit}!", suit=suit_name(lang, card(note["cards"][0]).suit))
        case "ties" if say.options["ties"] == "suits":
            return t("The better suit wins!")
        case "ties":
            return t("A tie, but no war!")
        case "underdog":
            return t("The underdog wins!")
        case "ransom":
            keeps = Counted("{seat} keeps {n} card!", "{seat} keeps {n} cards!")
            return lang.tn(*keeps, len(note["cards"]), seat=say.name(note["seats"][0]))
        case "bounty":
            reward = Counted("A reward for {card}: {n} card!", "A reward for {card}: {n} cards!")
            fine = Counted("A fine for {card}: {n} card!", "A fine for {card}: {n} cards!")
            words = reward if note["amount"] > 0 else fine
            return lang.tn(*words, abs(note["amount"]), card=_objects(lang, ranks))
    return t("A special rule decides!")


def told(say: Speaker, note: Facts) -> str:
    """The same for the log, with the cause where the headline leaves it out."""
    lang, cause = say.lang, the_rank(say.lang, _ranks(note["cards"])[0])
    match note["rule"]:
        case "reverse_cards":
            return _capital(lang.t("{card} shows, so the weakest card wins!", card=cause))
        case "underdog":
            return lang.t(
                "But {card} is among the face-down cards, so {seat} wins after all!",
                card=cause,
                seat=say.name(note["seats"][0]),
            )
        case "ransom":
            return lang.t(
                "{seat} loses the war, but keeps {cards}.",
                seat=say.name(note["seats"][0]),
                cards=say.cards(note["cards"]),
            )
    return headline(say, note)


def _ranks(cards: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(one.removesuffix(card(one).suit) for one in cards))


def _objects(lang: Language, ranks: Iterable[str]) -> str:
    return lang.join(the_rank(lang, rank, as_object=True) for rank in ranks)


def _capital(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]
