"""Who has won how often among the same people, whatever the game and wherever they sat.

A person is known by name. Without one, whoever had a device to themselves is known by the device.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...language import Language
from ...language.names import bot_name, player_name
from ...session.session import DEFAULT_BOT
from ..requests import Json
from ..storage.database import Row

_OWN_DEVICE = "own"


class _Player(NamedTuple):
    name: str
    device: str  # empty for a bot, and for people who shared one
    won: bool


def tallies(lang: Language, outcomes: Sequence[Row]) -> list[Json]:
    tables = []
    for row in outcomes:
        with suppress(ValueError, LookupError, TypeError, AttributeError):  # it is damaged
            tables.append((_players(lang, row), row["games"]))
    usual = _usual_names([player for players, _ in tables for player in players])
    guests = _guest_names(lang, [players for players, _ in reversed(tables)], usual)

    spellings: dict[str, str] = {}
    games: Counter[tuple[str, ...]] = Counter()
    wins: Counter[tuple[tuple[str, ...], str]] = Counter()
    for players, count in tables:
        players = sorted(players, key=lambda player: (player.device != _OWN_DEVICE, player.device))
        names = _numbered([p.name or usual.get(p.device) or guests[p.device] for p in players])
        spellings = {name.casefold(): name for name in names} | spellings
        company = tuple(sorted(name.casefold() for name in names))
        games[company] += count
        for player, name in zip(players, names, strict=True):
            wins[company, name.casefold()] += count * player.won
    return [
        {
            "games": count,
            "players": [
                {"name": spellings[name], "wins": wins[company, name]}
                for name in sorted(company, key=lambda name: -wins[company, name])
            ],
        }
        for company, count in games.items()
        if len(company) > 1
    ]


def _players(lang: Language, row: Row) -> list[_Player]:
    chairs, mine, winners = (json.loads(row[column]) for column in ("chairs", "mine", "winners"))
    tags = dict(enumerate(json.loads(row["devices"]), 1)) | dict.fromkeys(mine, _OWN_DEVICE)
    seats_at = Counter(tags.values())
    players = []
    for seat, chair in enumerate(chairs, 1):
        name, bot, tag = chair.get("name"), chair.get("bot"), tags.get(seat)
        device = tag if tag and seats_at[tag] == 1 and not bot else ""
        if bot and not name:
            name = lang.t("Computer") if bot == DEFAULT_BOT else bot_name(lang, bot)
        elif not (name or device):
            name = player_name(lang, seat)
        players.append(_Player(name or "", device, seat in winners))
    return players


def _usual_names(players: Sequence[_Player]) -> dict[str, str]:
    """By device, the name that was given there, if it was always the same."""
    given: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for name, device, _ in players:
        if name and device:
            given[device].setdefault(name.casefold(), name)
    return {device: names.popitem()[1] for device, names in given.items() if len(names) == 1}


def _guest_names(
    lang: Language, tables: Sequence[Sequence[_Player]], usual: Mapping[str, str]
) -> dict[str, str]:
    """For the devices at which no name was ever given, in the order in which they first played."""
    names = {_OWN_DEVICE: lang.t("You")}
    for name, device, _ in (player for players in tables for player in players):
        if not name and device not in usual and device not in names:
            names[device] = lang.t("Guest {n}", n=len(names))
    return names


def _numbered(names: Sequence[str]) -> list[str]:
    """Namesakes are numbered in the order given."""
    folded = [name.casefold() for name in names]
    return [
        f"{name} {folded[: place + 1].count(folded[place])}"
        if folded.count(folded[place]) > 1
        else name
        for place, name in enumerate(names)
    ]
