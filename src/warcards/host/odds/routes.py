"""The odds, from a bounded simulation. Only its job loads the lab, never the host itself."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from ...bots.seating import find_bots, play_between
from ...engine.cards import rank_code
from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...engine.game import Rules
from ...engine.match import Match
from ...engine.options import Value
from ...engine.record import Chair, Record
from ...games.catalogue import find_rules
from ...games.flip.rules import Flip
from ...games.variants import only_sets_options
from ...language.pages import house_rule_lines, title
from ...session.session import DEFAULT_BOT
from ...session.steps import Steps
from ..inputs import RulesForm
from ..limits import MAX_ROUNDS
from ..requests import Json, Request, Routes
from ..site import Site

USUAL_GAMES, MOST_GAMES = 10_000, 1_000_000
_SECONDS = 8
_MOST_HOLDS = 30_000  # letters: enough for the largest deck

routes = Routes(needs="odds")


class OddsForm(RulesForm):
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = USUAL_GAMES
    seed: str | int | None = None
    holds: Annotated[str, Field(max_length=_MOST_HOLDS)] = ""
    cards: int | None = None


@routes("POST /odds")
async def odds(site: Site, request: Request) -> Json:
    form, lang = request.form(OddsForm), request.lang
    rules, seed = form.rules(), read_seed(form.seed)
    game, options = rules.game.id, dict(rules.options)
    hand = (
        {"holds": form.holds, "cards": form.cards} if form.holds or form.cards is not None else {}
    )
    if hand and _deck_of(rules) is None:
        raise WarError("You cannot pick your cards under these rules.")
    found = await site.jobs.run("lab", work_out_odds, game, options, form.games, seed, hand)
    return found | {"title": title(lang, rules.game), "house_rules": house_rule_lines(lang, rules)}


@routes("POST /odds/deck")
async def deck(site: Site, request: Request) -> Json:
    return {"deck": _deck_of(request.form(RulesForm).rules())}


def _deck_of(rules: Rules) -> Json | None:
    """What a hand is picked from, under rules for which the lab can deal around it."""
    game = rules.deal(0)
    if not (isinstance(game, Flip) and only_sets_options(rules.game, Flip)) or game.bury_jokers:
        return None
    copies, least = Counter(one.rank for one in game.fresh_deck()), game.attack_size
    ranks = sorted(copies, key=game.strength.__getitem__, reverse=True)
    return {
        "ranks": [[rank_code(rank, bool(game.numbered)), copies[rank]] for rank in ranks],
        "share": game.held(1),
        "range": [least, copies.total() - least * (game.players - 1)],
    }


def work_out_odds(
    game: str, options: Mapping[str, Value], games: int, seed: int, hand: Json
) -> Steps[Json]:
    yield
    how: Json = {
        "games": games,
        "seed": seed,
        "options": options,
        "seconds": _SECONDS,
        "workers": 1,
    }
    if hand:
        from ...lab.studies.odds import odds

        found = odds(game, **hand, **how).to_dict()
    else:
        from ...lab.studies.simulation import simulate

        found = simulate(game, bots=[DEFAULT_BOT], **how).to_dict()
    shares, histogram, longest = found["shares"], found["histogram"], found["longest_game"]
    return {
        **{key: found[key] for key in ("game", "seed", "games", "complete")},
        **{key: found[key] for key in ("mean_rounds", "median_rounds")},
        "hand": _hand(found) if hand else None,
        "wins": list(map(_share, found["wins"], shares["wins"])),
        **{key: _share(found[key], shares[key]) for key in ("draws", "endless", "stopped")},
        "wars_per_game": found["mean_wars"],
        "histogram": {
            "edges": [bar * histogram["width"] for bar in range(len(histogram["counts"]) + 1)],
            "counts": histogram["counts"],
            "longer": histogram["longer"],
        },
        "longest": longest and _longest(find_rules(game, options), longest),
    }


def _hand(found: Json) -> Json:
    return {
        **{key: found[key] for key in ("holds", "sizes", "top_rank")},
        "by_top_cards": [
            {"top_cards": row["from"], "games": row["games"], **_share(row["wins"], row)}
            for row in found["by_top_cards"]
        ],
    }


def _share(count: int, share: Json) -> Json:
    return {"count": count, "share": share["value"], "low": share["low"], "high": share["high"]}


def _longest(rules: Rules, game: Json) -> Json:
    record = None
    if game["rounds"] <= MAX_ROUNDS:
        bots = find_bots(rules, [DEFAULT_BOT])
        piles = rules.read_piles(game["piles"]) if "piles" in game else None
        match = play_between(Match(rules, read_seed(game["seed"]), piles), bots)
        record = Record.of(match, [Chair("", DEFAULT_BOT) for _ in rules.chairs]).to_dict()
    return {"rounds": game["rounds"], "seed": game["seed"], "record": record}
