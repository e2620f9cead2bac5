"""How a game ended, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from warcards.language.speaker import Facts, Speaker


class Verdict(NamedTuple):
    headline: str
    details: list[str]


def verdict(say: Speaker, result: Facts) -> Verdict:
    lang = say.lang
    rounds = lang.tn("{n:,} round", "{n:,} rounds", result["rounds"])
    wars = lang.tn("{n:,} war", "{n:,} wars", result["wars"])
    length = lang.join([rounds, wars]) if result["wars"] else rounds
    gave_up = [seat for seat in result.get("conceded", ()) if seat != result.get("resigned")]
    details = [lang.t("{seat} resigns.", seat=say.name(seat)) for seat in gave_up]
    details += [*_why(say, result), lang.t("Played: {length}.", length=length)]
    if result.get("scores"):
        details.append(lang.t("Scores: {scores}.", scores=by_seat(say, result["scores"])))
    if any(result["cards"]):
        details.append(lang.t("Cards held: {cards}.", cards=by_seat(say, result["cards"])))
    return Verdict(_headline(say, result), details)


def by_seat(say: Speaker, amounts: Sequence[int]) -> str:
    return ", ".join(
        f"{say.name(seat)} ({say.lang.number(amount)})" for seat, amount in enumerate(amounts, 1)
    )


def _headline(say: Speaker, result: Facts) -> str:
    t, winners = say.lang.t, result["winners"]
    if len(winners) == 1:
        return t("{seat} wins!", seat=say.name(winners[0]))
    if winners:
        return t("{seats} win!", seats=say.names(winners))
    return {
        "draw": t("The game is a draw."),
        "endless": t("This game would never end!"),
        "stopped": t("The game was stopped before its end."),
    }[result["outcome"]]


def _why(say: Speaker, result: Facts) -> list[str]:
    lang = say.lang
    if cycle := result.get("cycle"):
        return [
            lang.tn(
                "The same position comes back every {n:,} round, starting with round {first:,}.",
                "The same position comes back every {n:,} rounds, starting with round {first:,}.",
                cycle["length"],
                first=cycle["start"] + 1,
            ),
            lang.t("No choice or shuffle can break the circle."),
        ]
    match result.get("cut_short"):
        case "round_limit":
            return [lang.t("The round limit was reached.")]
        case "finish":
            return [lang.t("The game was finished early, and decided as it stood.")]
        case "resign":
            return [lang.t("{seat} resigns.", seat=say.name(result["resigned"]))]
        case "stop_after":
            return [lang.t("No proof was tried of whether it would ever end.")]
        case "max_rounds":
            return [
                lang.t(
                    "It reached the most rounds that a run may take, and was not proved endless."
                )
            ]
    return []
