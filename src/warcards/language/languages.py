"""A language: English sentences in, that language's sentences out."""

from __future__ import annotations

import gettext
import io
import locale
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import resources
from string import Formatter
from typing import TYPE_CHECKING, Any, NamedTuple

from warcards.engine.errors import WarError, quoted

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog


@dataclass(frozen=True)
class Language:
    """One language. It has no state that changes, so a server can speak several at once."""

    code: str
    name: str  # in the language itself
    tag: str  # for HTML's `lang` and JavaScript's `Intl`
    plurals: tuple[str, ...]  # CLDR's names for the catalogue's plural forms, in their order
    thousands: str
    point: str

    def t(self, text: str, /, **facts: object) -> str:
        """Translate `text` and fill in its {facts}."""
        return self._fill(self._translations.gettext(text), facts)

    def tn(self, one: str, many: str, n: int, /, **facts: object) -> str:
        """Translate a text in the plural form that fits `n`, which is also the fact {n}."""
        return self._fill(self._translations.ngettext(one, many, abs(n)), {"n": n, **facts})

    def tp(self, context: str, text: str, /, **facts: object) -> str:
        """Translate a text that has several meanings; `context` says which one is meant."""
        return self._fill(self._translations.pgettext(context, text), facts)

    def error(self, error: WarError) -> str:
        """The message of an error, in this language."""
        facts = {
            name: self.error(fact) if isinstance(fact, WarError) else fact
            for name, fact in error.facts.items()
        }
        return self.t(error.template, **facts)

    def number(self, value: float, decimals: int = 0) -> str:
        """A number as this language writes it: 1,234.5 or 1.234,5."""
        return self._fill("{value:,.{decimals}f}", {"value": value, "decimals": decimals})

    def join(self, items: Iterable[str]) -> str:
        """A list as in a sentence: "Ana, Ben and Eva"."""
        *others, last = list(items) or [""]
        if not others:
            return last
        return self.t("{others} and {last}", others=", ".join(others), last=last)

    def browser_strings(self) -> dict[str, Any]:
        """What the browser's `t`, `tn` and `tp` need, ready for JSON."""
        strings: dict[str, str | dict[str, str]] = {}
        for message in self._catalogue or ():
            if "browser" not in message.auto_comments or message.fuzzy:
                continue
            key = message.id if isinstance(message.id, str) else message.id[0]
            if message.context:
                key = f"{message.context}\x04{key}"
            if isinstance(message.string, str):
                if message.string:
                    strings[key] = message.string
            elif message.string and all(message.string):
                strings[key] = dict(zip(self.plurals, message.string, strict=True))
        return {"code": self.code, "tag": self.tag, "strings": strings}

    def _fill(self, template: str, facts: Mapping[str, object]) -> str:
        return self._formatter.vformat(template, (), facts)

    @cached_property
    def _formatter(self) -> Formatter:
        return _LocalNumbers(self.thousands, self.point)

    @cached_property
    def _catalogue(self) -> Catalog | None:
        if self.code == "en":
            return None
        from babel.messages.pofile import read_po  # slow to import, and English has no need of it

        with (resources.files("warcards.language") / "catalogues" / f"{self.code}.po").open(
            "rb"
        ) as po:
            return read_po(po)

    @cached_property
    def _translations(self) -> gettext.NullTranslations:
        """Compiled in memory: there is no build step to forget and no folder to write to."""
        if self._catalogue is None:
            return gettext.NullTranslations()
        from babel.messages.mofile import write_mo

        compiled = io.BytesIO()
        write_mo(compiled, self._catalogue)
        compiled.seek(0)
        return gettext.GNUTranslations(compiled)


class _LocalNumbers(Formatter):
    """Writes {n:,} and {x:.1f} with a language's own separators."""

    def __init__(self, thousands: str, point: str) -> None:
        self._separators = str.maketrans({",": thousands, ".": point})

    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.translate(self._separators) if isinstance(value, int | float) else text


ENGLISH = Language("en", "English", "en", ("one", "other"), ",", ".")
LANGUAGES = {
    each.code: each
    for each in (
        ENGLISH,
        Language("sr", "Srpski", "sr-Latn", ("one", "few", "other"), ".", ","),
        Language("hr", "Hrvatski", "hr", ("one", "few", "other"), ".", ","),
        Language("cs", "Čeština", "cs", ("one", "few", "other"), "\N{NO-BREAK SPACE}", ","),
    )
}


def later(text: str) -> str:
    """Mark a text for the catalogues where it is defined; translate it later with `t`."""
    return text


class Counted(NamedTuple):
    """Marks a text with a plural, as `later` does one without; translate it with `tn`."""

    one: str
    many: str


def language(code: str | None = None) -> Language:
    """The language that a user asked for ("cs", "sr-Latn", "hr_HR"), or else the system's."""
    if not code:
        return _system_language()
    if found := _known(code):
        return found
    raise WarError(
        "There is no language {code}. Choose one of: {codes}.",
        code=quoted(code),
        codes=", ".join(LANGUAGES),
    )


def accepted_language(header: str | None) -> Language:
    """The best language for a browser's Accept-Language header; English if none fits."""
    wishes = [wish.partition(";") for wish in (header or "")[:1000].split(",")]
    weights = [(_weight(quality), tag) for tag, _, quality in wishes]
    weights.sort(key=lambda wish: -wish[0])
    return _first_known(tag for weight, tag in weights if weight > 0)


def _weight(quality: str) -> float:
    try:
        return float(quality.strip().removeprefix("q=") or 1)
    except ValueError:
        return 0


def _system_language() -> Language:
    # The order in which gettext reads them. LANGUAGE is a list of wishes.
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return _first_known(value.split(":"))
    return _first_known([_platform_locale()])


def _platform_locale() -> str:
    """Windows sets no variable, and names its locales in English: "Czech_Czechia"."""
    try:
        name = (locale.getlocale()[0] or "").lower()
    except ValueError:
        return ""
    english_names = {"serbian": "sr", "croatian": "hr", "czech": "cs"}
    return next((code for start, code in english_names.items() if name.startswith(start)), name)


def _first_known(tags: Iterable[str]) -> Language:
    return next(filter(None, map(_known, tags)), ENGLISH)


def _known(tag: str) -> Language | None:
    for separator in "-_.@":
        tag = tag.partition(separator)[0]
    return LANGUAGES.get(tag.strip().lower())
