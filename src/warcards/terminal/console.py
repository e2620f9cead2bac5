"""Whether there is a screen, and stand-ins for the characters that a console lacks."""

import codecs
import os
import sys
import unicodedata

STAND_INS = "warcards-stand-ins"  # the name of an error handler for encoders

_LOOKALIKES = {
    "S": "♠", "H": "♥", "D": "♦Đ", "C": "♣", "d": "đ", "x": "×", "~": "≈", "+/-": "±",
    "-": "–—−─━·", "'": "‘’", '"': "“”„", "*": "•★●", "|": "│┃", "+": "╭╮╰╯┏┓┗┛", "#": "▒█",
    ".": "░┄", ":": "┆", "<": "←", ">": "→▸", "^": "↑▲", "v": "↓", "<=": "≤", ">=": "≥",
}  # fmt: skip
_PLAIN = {sign: plain for plain, signs in _LOOKALIKES.items() for sign in signs}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Write `10H` for 10♥ and `Valka` for Válka where the console has nothing better."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _PLAIN.get(letter) or bare or "?", error.start + 1


codecs.register_error(STAND_INS, _stand_in)


def has_screen() -> bool:
    """Whether there is a terminal to draw on, and a keyboard to read."""
    streams = sys.stdin, sys.stdout, sys.stderr  # Textual draws on the last
    return all(stream and stream.isatty() for stream in streams) and os.getenv("TERM") != "dumb"
