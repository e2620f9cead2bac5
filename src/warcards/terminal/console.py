"""Consoles of every kind: those that lack some characters, and those that obey too many."""

import codecs
import unicodedata

STAND_INS = "warcards-stand-ins"  # the name of an error handler for encoders

_PLAIN = {
    **dict(zip("♠♥♦♣–—−‘’“”„×·•±≈đĐ", 'SHDC---\'\'"""x**~~dD', strict=True)),
    "±": "+/-",
    "→": "->",
    "≤": "<=",
    "≥": ">=",
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Write `10H` for 10♥ and `Valka` for Válka where the console has nothing better."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _PLAIN.get(letter) or bare or "?", error.start + 1


codecs.register_error(STAND_INS, _stand_in)


def harmless(text: str) -> str:
    """A name from a file or a command line, without anything that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text).strip()
