"""A language: English sentences in, that language's sentences out."""

import gettext
import locale
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from warcards.engine.errors import WarError, quoted
from warcards.language.loading import Catalogue, load

_ENGLISH = Catalogue(thousands=",", point=".", plural="n != 1", texts={}, browser=[])
_added_folders: list[Path] = []


@dataclass(frozen=True)
class Language:
    """One language. It has no state that changes, so a server can speak several at once.

    >>> language("cs").tn("{n:,} round", "{n:,} rounds", 3)
    '3 kola'
    """

    code: str
    name: str  # in the language itself
    tag: str  # for HTML's `lang` and JavaScript's `Intl`
    plurals: tuple[str, ...]  # CLDR's names for the catalogue's plural forms, in their order

    @property
    def point(self) -> str:
        """The decimal mark."""
        return self._catalogue["point"]

    def t(self, text: str, /, **facts: object) -> str:
        """Translate `text` and fill in its {facts}."""
        return self._fill(self._translated(text) or text, facts)

    def tn(self, one: str, many: str, n: int, /, **facts: object) -> str:
        """Translate a text in the plural form that fits `n`, which is also the fact {n}."""
        text = self._translated(one, self.plural_form(abs(n))) or (one if abs(n) == 1 else many)
        return self._fill(text, {"n": n, **facts})

    def tp(self, context: str, text: str, /, **facts: object) -> str:
        """Translate a text that has several meanings; `context` says which one is meant."""
        return self._fill(self._translated(f"{context}\x04{text}") or text, facts)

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
        texts = {key: self._catalogue["texts"][key] for key in self._catalogue["browser"]}
        strings = {
            key: dict(zip(self.plurals, forms, strict=True)) if len(forms) > 1 else forms[0]
            for key, forms in texts.items()
        }
        return {"code": self.code, "tag": self.tag, "strings": strings}

    @cached_property
    def plural_form(self) -> Callable[[int], int]:
        """Gives the number of the plural form that fits a count."""
        form: Callable[[int], int] = gettext.c2py(self._catalogue["plural"])
        return form

    def _translated(self, key: str, form: int = 0) -> str | None:
        forms = self._catalogue["texts"].get(key)
        for folder in _added_folders:
            forms = forms or _added_texts(self.code, folder).get(key)
        return forms[form] if forms and form < len(forms) else None

    def _fill(self, template: str, facts: Mapping[str, object]) -> str:
        if not _has_format(template) and not any(isinstance(f, float) for f in facts.values()):
            return template.format_map(facts)  # no separators to change, and far quicker
        return self._formatter.vformat(template, (), facts)

    @cached_property
    def _formatter(self) -> Formatter:
        return _LocalNumbers(self._catalogue["thousands"], self.point)

    @cached_property
    def _catalogue(self) -> Catalogue:
        return _ENGLISH if self.code == "en" else load(self.code)


def add_translations(folder: Path) -> None:
    """Look in this folder's `CODE.po` for the texts that our own catalogues lack."""
    if folder not in _added_folders:
        _added_folders.append(folder)


@cache
def _added_texts(code: str, folder: Path) -> Mapping[str, list[str]]:
    if not (folder / f"{code}.po").exists():
        return {}
    try:
        return load(code, folder)["texts"]
    except (OSError, ValueError, LookupError) as error:
        warnings.warn(f"{folder / code}.po cannot be read: {error}", stacklevel=1)
        return {}


@lru_cache(maxsize=4096)
def _has_format(template: str) -> bool:
    return any(spec for _, _, spec, _ in Formatter().parse(template))


class _LocalNumbers(Formatter):
    """Writes {n:,} and {x:.1f} with a language's own separators."""

    def __init__(self, thousands: str, point: str) -> None:
        self._separators = str.maketrans({",": thousands, ".": point})

    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.translate(self._separators) if isinstance(value, int | float) else text


ENGLISH = Language("en", "English", "en", ("one", "other"))
LANGUAGES = {
    each.code: each
    for each in (
        ENGLISH,
        Language("sr", "Srpski", "sr-Latn", ("one", "few", "other")),
        Language("hr", "Hrvatski", "hr", ("one", "few", "other")),
        Language("cs", "Čeština", "cs", ("one", "few", "other")),
    )
}


def later(text: str) -> str:
    """Mark a text for the catalogues where it is defined; translate it later with `t`.

    >>> language("cs").t(later("Pile"))
    'Hromádka'
    """
    return text


class Counted(NamedTuple):
    """Marks a text with a plural, as `later` does one without; translate it with `tn`.

    >>> ENGLISH.tn(*Counted("{n} life", "{n} lives"), 2)
    '2 lives'
    """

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
