"""What players and bots are called."""

from functools import lru_cache

from warcards.language.languages import Language, later

BOTS = {
    "gentle": (later("Gentle bot"), later("Goes easy on you. Good for young players.")),
    "random": (later("Random bot"), later("Chooses at random.")),
    "sensible": (later("Sensible bot"), later("Follows good rules of thumb.")),
    "expert": (
        later("Expert bot"),
        later("Remembers the cards and thinks ahead, but never peeks."),
    ),
    "first": (later("First-choice bot"), later("Always takes the first choice. Good for tests.")),
    "last": (later("Last-choice bot"), later("Always takes the last choice. Good for tests.")),
}


@lru_cache(maxsize=256)
def player_name(lang: Language, seat: int) -> str:
    return lang.t("Player {seat}", seat=seat)


def bot_name(lang: Language, bot: str) -> str:
    return lang.t(BOTS[bot][0]) if bot in BOTS else bot


def bot_help(lang: Language, bot: str) -> str:
    return lang.t(BOTS[bot][1]) if bot in BOTS else ""
