"""The app's own facts, the games, their options and their rules."""

from importlib.metadata import version
from io import BytesIO
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response

from ...engine.game import Game, Rules, options_of
from ...engine.options import Option, Value
from ...games.base import CardGame, Length
from ...games.catalogue import GAMES, find_game, typical_length
from ...language import LANGUAGES, Language
from ...language.names import bot_help, bot_name
from ...language.options import option_help, option_label, value_label
from ...language.pages import house_rule_lines, origin, rules_page, summary, title
from ..inputs import RulesForm
from ..lengths import LONGEST_MEASURED, measure_length, minutes, short_limit
from ..lessons import LESSON_GAMES
from ..limits import MAX_NAME
from ..site import Lang, TheSite
from ..telling import Json
from ..thinking import OFFERED_BOTS

router = APIRouter()
PROTOCOL = 1
_MOST_VALUES_LISTED = 16


@router.get("/app")
async def app_facts(request: Request, site: TheSite, lang: Lang) -> Json:
    return {
        "app": "warcards",
        "version": version("warcards"),
        "protocol": PROTOCOL,
        "address": site.address(request),
        "reachable": bool(site.settings.public_url or site.settings.lan_url),
        "languages": [
            {"code": each.code, "name": each.name, "tag": each.tag} for each in LANGUAGES.values()
        ],
        "bots": [
            {"id": bot, "name": bot_name(lang, bot), "help": bot_help(lang, bot)}
            for bot in OFFERED_BOTS
        ],
        "max_name": MAX_NAME,
        "keep_days": site.settings.keep_days,
    }


@router.get("/strings")
async def strings(lang: Lang) -> Json:
    return lang.browser_strings()


@router.get("/qr")
def qr_code(
    path: Annotated[str, Query(pattern=r"^/[!-~]*$", max_length=300)],
    request: Request,
    site: TheSite,
) -> Response:
    picture = BytesIO()
    code = segno.make_qr(site.address(request) + path, error="m")
    code.save(picture, kind="svg", scale=8, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/games")
async def games(lang: Lang) -> Json:
    return {"games": [_entry(lang, game) for game in GAMES.values()]}


@router.get("/games/{name}")
async def game_with_options(name: str, lang: Lang) -> Json:
    game = find_game(name)
    return _entry(lang, game) | {"options": [_option(lang, game, o) for o in options_of(game)]}


@router.post("/rules")
async def rules_in_force(form: RulesForm, lang: Lang) -> Json:
    rules = form.rules()
    return {
        "game": rules.game.id,
        "options": dict(rules.options),
        "changed": rules.house_rules,
        "house_rules": house_rule_lines(lang, rules),
        "players": rules.players,
        "chairs": rules.chairs,
        "page": rules_page(lang, rules).to_dict(),
    }


@router.post("/length")
async def length(form: RulesForm, request: Request, site: TheSite, lang: Lang) -> Json:
    rules = form.rules()
    rounds = None if rules.house_rules else typical_length(rules.game)
    rounds = rounds or await site.chores.run(
        measure_length, rules.game.id, tuple(rules.options.items()), asker=request
    )
    usual, limit = minutes(rules, rounds.median), short_limit(rules)
    return {
        "rounds": rounds._asdict(),
        "minutes": usual,
        "text": _length_in_words(lang, rounds, usual),
        "short_limit": limit,
        "short_text": lang.tn(
            "At most {n} round, which takes about five minutes.",
            "At most {n} rounds, which take about five minutes.",
            limit,
        ),
    }


def _length_in_words(lang: Language, rounds: Length, usual_minutes: int) -> str:
    if rounds.median >= LONGEST_MEASURED:
        return lang.t("With these rules, most games go on for hours or never end.")
    sentences = [
        lang.tn("Usually about {n:,} round.", "Usually about {n:,} rounds.", rounds.median),
        lang.tn("That is about {n:,} minute.", "That is about {n:,} minutes.", usual_minutes),
    ]
    if rounds.long > 1.5 * rounds.median:
        sentences.append(
            lang.tn(
                "One game in ten passes {n:,} round.",
                "One game in ten passes {n:,} rounds.",
                rounds.long,
            )
        )
    return " ".join(sentences)


def _entry(lang: Language, game: type[CardGame]) -> Json:
    rules, rounds = Rules.of(game), typical_length(game)
    counts = [option.numbers for option in game.options if option.name == "players"]
    players = counts[0] if counts else [len(rules.chairs)]
    return {
        "id": game.id,
        "title": title(lang, game),
        "summary": summary(lang, game),
        "origin": origin(lang, game),
        "cover": game.cover,
        "other_names": game.other_names,
        "players": [players[0], players[-1]],
        "choices": game.has_choices,
        "skill": game.skill,
        "practice": game.id in LESSON_GAMES,
        "rounds": rounds and rounds.median,
        "minutes": rounds and minutes(rules, rounds.median),
    }


def _option(lang: Language, game: type[Game], option: Option) -> Json:
    listed = len(option.numbers) <= _MOST_VALUES_LISTED
    values: list[Value] = [None] if option.optional else []
    values += [*(option.numbers if listed else ()), *option.words]
    values += [False, True] if option.flag else []
    return {
        "name": option.name,
        "label": option_label(lang, game, option.name),
        "help": option_help(lang, game, option.name),
        "default": getattr(game, option.name),
        "rare": option.rare,
        "values": [{"value": v, "label": value_label(lang, game, option.name, v)} for v in values],
        "range": None if listed else [option.numbers[0], option.numbers[-1]],
    }
