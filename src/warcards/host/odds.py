"""The odds, from a bounded simulation. Only its job loads the lab, never the host itself."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from ..bots.seating import find_bots, play_between
from ..engine.chance import read_seed
from ..engine.game import Rules
from ..engine.match import Match
from ..engine.options import Value
from ..engine.record import Chair, Record
from ..games.catalogue import find_rules
from ..language.pages import house_rule_lines, title
from ..session.session import DEFAULT_BOT
from ..session.steps import Steps
from .inputs import RulesForm
from .limits import MAX_ROUNDS
from .requests import Json, Request, Routes
from .site import Site

USUAL_GAMES, MOST_GAMES = 10_000, 1_000_000
_SECONDS = 8

routes = Routes(needs="odds")


class OddsForm(RulesForm):
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = USUAL_GAMES
    seed: str | int | None = None


@routes("POST /odds")
async def odds(site: Site, request: Request) -> Json:
    form, lang = request.form(OddsForm), request.lang
    rules, seed = form.rules(), read_seed(form.seed)
    game, options = rules.game.id, dict(rules.options)
    found = await site.jobs.run("lab", work_out_odds, game, options, form.games, seed)
    return found | {"title": title(lang, rules.game), "house_rules": house_rule_lines(lang, rules)}


def work_out_odds(game: str, options: Mapping[str, Value], games: int, seed: int) -> Steps[Json]:
    from ..lab.studies.simulation import simulate

    yield
    found = simulate(
        game,
        games=games,
        seed=seed,
        options=options,
        bots=[DEFAULT_BOT],
        seconds=_SECONDS,
        workers=1,
    ).to_dict()
    shares, histogram, longest = found["shares"], found["histogram"], found["longest_game"]
    return {
        **{key: found[key] for key in ("game", "seed", "games", "mean_rounds", "median_rounds")},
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


def _share(count: int, share: Json) -> Json:
    return {"count": count, "share": share["value"], "low": share["low"], "high": share["high"]}


def _longest(rules: Rules, game: Json) -> Json:
    record = None
    if game["rounds"] <= MAX_ROUNDS:
        bots = find_bots(rules, [DEFAULT_BOT])
        match = play_between(Match(rules, read_seed(game["seed"])), bots)
        record = Record.of(match, [Chair("", DEFAULT_BOT) for _ in rules.chairs]).to_dict()
    return {"rounds": game["rounds"], "seed": game["seed"], "record": record}
