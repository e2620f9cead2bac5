"""A review in words, for the page and the terminal alike."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.errors import WarError
from ..engine.events import SPECTATOR
from ..engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards
from ..engine.recorded_run import RecordedRun
from ..language.narrator import Narrator
from .course import Course
from .reviewing import Account, Move

_CARDS_NAMED = 3
_SENTENCES_OF_A_ROUND = 4


class Told(NamedTuple):
    title: str
    lines: list[str]


def require_over(match: RecordedRun) -> None:
    """A review shows hidden cards, which would spoil a game that can still be played on."""
    if match.result is None:
        raise WarError("This game is not over. Its review and its hidden cards must wait.")


def percent(chance: float) -> int:
    """Only a game that is decided reads 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def standing(say: Narrator, chances: Sequence[float]) -> str:
    """As in "Ana 62%, Ben 38%"."""
    return ", ".join(
        say.lang.t("{seat} {chance}%", seat=say.name(seat), chance=percent(chance))
        for seat, chance in enumerate(chances, 1)
    )


def tell_deal(say: Narrator, course: Course) -> Told:
    t, dealt = say.lang.t, course.rounds[0]
    lines = [t("Chances to win: {chances}.", chances=standing(say, dealt.chances))]
    best = max(dealt.chances)
    if best - 1 / len(dealt.chances) < 0.03:
        return Told(t("The deal"), [*lines, t("The deal favours nobody.")])
    seat = dealt.chances.index(best) + 1
    lines.append(t("{seat} has the best of the deal.", seat=say.name(seat)))
    return Told(t("The deal"), lines)


def tell_turning_point(say: Narrator, course: Course, number: int, seat: int) -> Told:
    """From the side of `seat` if the round moved its chance much, or else of who lost most."""
    t, now = say.lang.t, course.rounds[number]
    loser = now.swings.index(min(now.swings)) + 1
    if not seat or abs(now.swings[seat - 1]) < max(now.swings) / 2:
        seat = loser
    after = now.chances[seat - 1]
    change = t(
        "{seat}: the chance to win goes from {before}% to {after}%.",
        seat=say.name(seat),
        before=percent(after - now.swings[seat - 1]),
        after=percent(after),
    )
    what = _cards_lost(say, course, number, loser) or _story(say, course.match, number)
    return Told(t("Round {n}", n=number), [one for one in (what, change) if one])


def _cards_lost(say: Narrator, course: Course, number: int, seat: int) -> str:
    """Nothing if the seat lost none, or if the game is not about keeping cards."""
    lang, game = say.lang, course.match.game
    before, now = course.rounds[number - 1 : number + 1]
    lost = list((Counter(before.cards[seat - 1]) - Counter(now.cards[seat - 1])).elements())
    if (
        not lost
        or game.scores() is not None
        or len(now.cards[seat - 1]) > len(before.cards[seat - 1])
    ):
        return ""
    lost.sort(key=lambda card: (-game.strength[card.rank], card))
    name, cards, at_war = say.name(seat), say.cards(lost[:_CARDS_NAMED]), now.wars > before.wars
    if len(lost) <= _CARDS_NAMED and at_war:
        return lang.t("{seat} loses {cards} in a war.", seat=name, cards=cards)
    if len(lost) <= _CARDS_NAMED:
        return lang.t("{seat} loses {cards}.", seat=name, cards=cards)
    if at_war:
        return lang.tn(
            "{seat} loses {n} card in a war. The best of them: {cards}.",
            "{seat} loses {n} cards in a war. The best of them: {cards}.",
            len(lost),
            seat=name,
            cards=cards,
        )
    return lang.tn(
        "{seat} loses {n} card. The best of them: {cards}.",
        "{seat} loses {n} cards. The best of them: {cards}.",
        len(lost),
        seat=name,
        cards=cards,
    )


def _story(say: Narrator, match: RecordedRun, number: int) -> str:
    """How the round ended, as it was told at the table."""
    sentences, playing = [], 1
    for event in match.game.table.events or ():
        if getattr(event, "kind", None) == "round" and (playing := playing + 1) > number:
            break
        if playing == number and getattr(event, "kind", None) not in ("round", "end"):
            sentences.append(say.event(event.seen_by(SPECTATOR)))
    return " ".join([one for one in sentences if one][-_SENTENCES_OF_A_ROUND:])


def tell_move(say: Narrator, question: Question, move: Move) -> Told:
    """A move that had a cost."""
    lang = say.lang
    assert move.better is not None
    lines = [
        say.prompt(question.to_dict()),
        lang.t("Chosen: {answer}", answer=_answer(say, question, move.answer)),
        lang.t("Better: {answer}", answer=_answer(say, question, move.better)),
    ]
    title = lang.tn(
        "Round {round}: the chance to win fell by {n} point",
        "Round {round}: the chance to win fell by {n} points",
        percent(min(1, move.cost)),
        round=move.round,
    )
    return Told(title, lines)


def _answer(say: Narrator, question: Question, answer: Answer) -> str:
    labels = say.choices(question.to_dict())
    if isinstance(answer, list):
        assert isinstance(question, SomeCards | Order)
        return say.cards(question.cards[place] for place in answer) or labels[0]
    if isinstance(question, OneOf):
        return labels[answer]
    assert isinstance(question, Amount)
    return labels[0] if labels and not answer else say.lang.number(answer)


def tell_accounts(say: Narrator, accounts: Sequence[Account]) -> list[list[str]]:
    """Rows of a table, each with its label and a cell for each seat. Its points add up exactly."""
    t, columns = say.lang.t, []
    for account in accounts:
        start, deal, own, others, _, end = (round(100 * part) for part in account)
        changes = [deal, own, others, end - start - deal - own - others]
        signed = [f"{change:+}".replace("-", "−") if change else "0" for change in changes]
        columns.append([t("{chance}%", chance=start), *signed, t("{chance}%", chance=end)])
    labels = [
        t("Before the deal"),
        t("The deal"),
        t("Own choices"),
        t("The others’ choices"),
        t("Later luck"),
        t("At the end"),
    ]
    rows = [list(row) for row in zip(labels, *columns, strict=True)]
    has_chosen = any(account.own_choices for account in accounts)  # as by resigning
    return rows if say.rules.game.has_choices or has_chosen else rows[:2] + rows[4:]
