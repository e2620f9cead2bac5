"""The app's own facts, the games, their options and their rules."""

from io import BytesIO
from typing import Annotated

from pydantic import BaseModel, Field

from ...engine.game import Game, Rules, options_of
from ...engine.options import Option, Value
from ...games.base import CardGame
from ...games.catalogue import GAMES, find_game, typical_length
from ...games.flip.special_options import SPECIAL_OPTIONS
from ...games.skill import takes_skill
from ...language import LANGUAGES, Language
from ...language.names import bot_help, bot_name
from ...language.options import option_help, option_label, value_label
from ...language.pages import (
    house_rule_lines,
    origin,
    rules_page,
    settings_in_words,
    summary,
    title,
)
from ...session.trial.pace import minutes
from ..inputs import RulesForm, clean_name
from ..limits import MAX_NAME, MAX_TITLE
from ..requests import Json, Reply, Request, Routes
from ..site import Site
from .house_rules import NamedRules
from .sentences import rule_maker, sentences_in_force

routes = Routes()
PROTOCOL = 1
_MOST_VALUES_LISTED = 16
_LONGEST_LINK = 2000  # a QR code holds 2,331 bytes


class Link(BaseModel):
    path: Annotated[str, Field(pattern=r"^/[!-~]*$", max_length=_LONGEST_LINK)]


@routes("GET /app", who="anyone")
async def app_facts(site: Site, request: Request) -> Json:
    lang = request.lang
    return {
        "app": "warcards",
        "version": site.settings.version,
        "protocol": PROTOCOL,
        "address": request.caller.address,
        "reachable": site.settings.reachable,
        "can": site.settings.can,
        "languages": [
            {"code": each.code, "name": each.name, "tag": each.tag} for each in LANGUAGES.values()
        ],
        "bots": [
            {"id": bot, "name": bot_name(lang, bot), "help": bot_help(lang, bot)}
            for bot in site.settings.bots
        ],
        "max_name": MAX_NAME,
        "keep_days": site.settings.keep_days,
    }


@routes("GET /strings", who="anyone")
async def strings(site: Site, request: Request) -> Json:
    return request.lang.browser_strings()


@routes("GET /qr", who="anyone")
async def qr_code(site: Site, request: Request) -> Reply:
    import segno  # slow to import, and seldom needed

    path = request.query(Link).path
    picture = BytesIO()
    code = segno.make_qr(request.caller.address + path, error="m")
    code.save(picture, kind="svg", scale=8, light="white")
    return Reply(picture.getvalue(), "image/svg+xml")


@routes("GET /games", who="anyone")
async def games(site: Site, request: Request) -> Json:
    lang = request.lang
    return {"games": [_entry(site, lang, game) for game in GAMES.values()]}


@routes("GET /games/{name}", who="anyone")
async def game_with_options(site: Site, request: Request, name: str) -> Json:
    lang = request.lang
    game = find_game(name)
    return _entry(site, lang, game) | {
        "options": [_option(lang, game, o) for o in options_of(game)],
        "rule_maker": rule_maker(lang, game),
    }


@routes("POST /sentences", who="anyone")
async def sentences(site: Site, request: Request) -> Json:
    form = request.form(RulesForm)
    return sentences_in_force(request.lang, find_game(form.game), form.options)


@routes("POST /rules", who="anyone")
async def rules_in_force(site: Site, request: Request) -> Json:
    form, lang = request.form(NamedRules), request.lang
    rules = form.rules()
    game, page = rules.new_game(), rules_page(lang, rules)
    return {
        "game": rules.game.id,
        "options": dict(rules.options),
        "changed": rules.house_rules,
        "house_rules": house_rule_lines(lang, rules),
        "settings": settings_in_words(lang, rules),
        "players": rules.players,
        "chairs": rules.chairs,
        "to_last_card": isinstance(game, CardGame) and game.goes_to_the_last_card(),
        "page": page.named(clean_name(form.name, MAX_TITLE)).to_dict(),
    }


def _entry(site: Site, lang: Language, game: type[CardGame]) -> Json:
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
        "practice": game.id in site.practice_games,
        "skill": takes_skill(game) is not False,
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
        "in_sentences": option in SPECIAL_OPTIONS,
        "values": [{"value": v, "label": value_label(lang, game, option.name, v)} for v in values],
        "range": None if listed else [option.numbers[0], option.numbers[-1]],
    }
