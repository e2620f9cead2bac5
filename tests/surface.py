"""All that programs may rely on: one line for each name, argument, flag, route and key."""

import inspect
from contextlib import closing

import typer

import warcards
import warcards.kit
import warcards.rl
import warcards.testing
from warcards.bots.seating import BOTS
from warcards.cli.app import app
from warcards.engine.game import options_of
from warcards.games.catalogue import GAMES
from warcards.server.app import create_app
from warcards.server.settings import Settings

MATCH_MEMBERS = (
    *("__init__", "turning", "turn", "waiting", "question", "answer", "view", "events"),
    *("event_count", "finish", "resign", "concede", "play_out", "copy", "record", "from_record"),
)


def python_names():
    public = {name: getattr(warcards, name) for name in warcards.__all__}
    for module in ("kit", "testing", "rl"):
        offered = getattr(warcards, module)
        public |= {f"{module}.{name}": getattr(offered, name) for name in offered.__all__}
    public |= {f"Match.{name}": getattr(warcards.Match, name) for name in MATCH_MEMBERS}
    for name, value in public.items():
        yield f"python {name}"
        if inspect.isfunction(value):
            for place, argument in enumerate(inspect.signature(value).parameters.values()):
                by_place = argument.kind is argument.POSITIONAL_OR_KEYWORD
                needed = by_place and argument.default is argument.empty
                yield f"python {name}({argument.name})" + f" at {place}" * by_place + "!" * needed


def commands():
    root = typer.main.get_command(app)
    for name, command in {"": root, **root.commands}.items():
        for parameter in command.params:
            for flag in parameter.opts:
                yield " ".join(f"command war {name} {flag}".split())


def routes(data):
    host = create_app(Settings(data)).state.host
    with closing(host.site.store.db):
        yield from (f"route {route.method} /api{route.path}" for route, _ in host.routes)


def games_and_bots():
    yield from (f"bot {name}" for name in BOTS)
    for game in GAMES.values():
        for option in options_of(game):
            yield f"game {game.id} {option.name}={getattr(game, option.name)}"
            yield f"option {option.name} {option.values_text()}"


def result_keys():
    answers = {
        "run": warcards.run("casino", seed=1),
        "simulate": warcards.simulate("classic", games=10, seed=1),
        "compare": warcards.compare(["classic", "rat"], games=10, seed=1),
        "odds": warcards.odds("classic", games=10, seed=1),
        "enumerate": warcards.enumerate("classic", options={"ranks": 2, "suits": 2}),
        "search": warcards.search("three-wars", seconds=0.1, seed=1),
        "ladder": warcards.ladder("fire", games=2, seed=1, bots=["random", "sensible"], workers=1),
    }
    for name, answer in answers.items():
        yield from (f"key {name} {key}" for key in answer.to_dict())


def surface(data):
    return {*python_names(), *commands(), *routes(data), *games_and_bots(), *result_keys()}
