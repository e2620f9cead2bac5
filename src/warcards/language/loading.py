"""Reads a language's `.po` file into plain data. Nothing else needs Babel while the app runs."""

from pathlib import Path
from string import Formatter
from typing import TypedDict

CATALOGUES = Path(__file__).with_name("catalogues")


class Catalogue(TypedDict):
    thousands: str
    point: str
    plural: str  # gettext's expression for the number of the form that fits `n`
    texts: dict[str, list[str]]  # the forms, by the English; a context and "\x04" go before it
    browser: list[str]  # the keys of the texts that the page uses


def load(code: str, folder: Path = CATALOGUES) -> Catalogue:
    """A translation that is unfinished, or names a fact that the English lacks, is left out."""
    from babel.messages.pofile import read_po  # slow to import, and English has no need of it
    from babel.numbers import get_decimal_symbol, get_group_symbol

    with (folder / f"{code}.po").open("rb") as po:
        messages = read_po(po, locale=code)
    texts, browser = {}, []
    for message in messages:
        english, forms = _forms(message.id), _forms(message.string or "")
        if message.id and not message.fuzzy and all(forms) and _fit(forms, english):
            key = f"{message.context}\x04{english[0]}" if message.context else english[0]
            texts[key] = forms
            browser += [key] * ("browser" in message.auto_comments)
    separators = get_group_symbol(code), get_decimal_symbol(code)
    return Catalogue(
        thousands=separators[0],
        point=separators[1],
        plural=messages.plural_expr,
        texts=texts,
        browser=browser,
    )


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _fit(forms: list[str], english: list[str]) -> bool:
    try:
        return _facts(forms) <= _facts(english)
    except ValueError:  # a brace without its partner
        return False


def _facts(texts: list[str]) -> set[str | None]:
    return {None} | {name for text in texts for _, name, _, _ in Formatter().parse(text)}
