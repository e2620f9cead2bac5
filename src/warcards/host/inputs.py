"""What visitors send, checked: tokens, names, codes and rules."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict

from ..engine.errors import WarError, quoted
from ..engine.game import Rules
from .errors import NoTokenError
from .limits import MAX_NAME
from .option_errors import checked_rules

# No vowels, so that a code spells nothing, and no signs that look alike.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
CODE_LENGTH = 6
_CODE = re.compile(  # a key, a link code, or the code of a room or class
    r"\b(?:L{5}(?:\W?L{5}){4}|L{4}\W?L{4}|L{6})\b".replace("L", f"[{CODE_LETTERS}]")
)
# Control characters, halves of characters, and those that turn the direction of later text.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"  # letters and signs that are drawn empty


class Form(BaseModel):
    model_config = ConfigDict(strict=True)


class RulesForm(Form):
    game: str
    options: dict[str, Any] = {}

    def rules(self) -> Rules:
        return checked_rules(self.game, self.options)


def malformed(problems: Sequence[Mapping[str, Any]]) -> WarError:
    """One sentence from the complaints of Pydantic."""
    return WarError(
        "The request is not well formed, at {field}: {problem}",
        field=quoted(".".join(map(str, problems[0]["loc"])) or "JSON"),
        problem=quoted(problems[0]["msg"], 200),
    )


def device_of(token: str) -> str:
    """What a token is known by, or "" if it is none. A copy of the database gives nobody a seat."""
    sound = re.fullmatch(r"[A-Za-z0-9_-]{32,128}", token)
    return hashlib.sha256(token.encode()).hexdigest() if sound else ""


def no_token() -> NoTokenError:
    return NoTokenError("This needs a secret token of 32 to 128 letters and digits.")


def clean_name(typed: str, longest: int = MAX_NAME) -> str:
    name = " ".join(unicodedata.normalize("NFC", _UNWANTED.sub(" ", typed)).split())
    if len(name) > longest:
        raise WarError("That name is too long. Most letters allowed: {most}.", most=longest)
    return name if any(map(_shows, name)) else ""


def _shows(character: str) -> bool:
    """Spaces, marks and format characters show nothing by themselves. New emoji are unassigned."""
    kind = unicodedata.category(character)
    return kind[0] not in "ZM" and kind != "Cf" and character not in _BLANKS


def needed_name(typed: str, longest: int = MAX_NAME) -> str:
    if name := clean_name(typed, longest):
        return name
    raise WarError("Type a name first.")


def random_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def join_link(address: str, code: str) -> str:
    return f"{address}/#/join/{code}"


def read_code(typed: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", unicodedata.normalize("NFKC", typed[:100]).upper())


def codes_in(pasted: str) -> list[str]:
    """Whatever looks like a code or a key in a message or a link, the longest first.

    >>> codes_in("Code: kq7m-2xbc (or https://example.org/#/join/6C3FNJ, thanks)")
    ['KQ7M2XBC', '6C3FNJ']
    """
    found = _CODE.findall(unicodedata.normalize("NFKC", pasted[:1000]).upper())
    return sorted(map(read_code, found), key=len, reverse=True)


def grouped(code: str, size: int) -> str:
    """As people copy it best: "KQ7M-2XBC"."""
    return "-".join(code[start : start + size] for start in range(0, len(code), size))


def hashed_code(typed: str) -> str:
    """What a link code or a key is kept as. They are random, so a quick hash is enough."""
    return hashlib.sha256(read_code(typed).encode()).hexdigest()
