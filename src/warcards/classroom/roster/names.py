"""Children's names: when two are the same, and how namesakes differ."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...host.errors import FullError
from ...host.storage.database import Row, Statement
from ..school import School
from ..storage.children import NewChild
from .words import plain_words

MAX_CHILD_NAME = 60  # on a roster, where it may have a surname


class Name(NamedTuple):
    whole: str  # as it is shown
    surname: str = ""  # the part of it that is the surname, where that is known
    listed: str = ""  # as the school's list has it, if the teacher has corrected that


class Newcomer(NamedTuple):
    id: str
    name: str
    adding: Statement


def folded(name: str) -> str:
    """The same for names that look the same, whatever their case or unseen characters."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


def without_number(name: str) -> str:
    """Only the teacher sees the number of a namesake: it would tell a stranger who is in the class.

    >>> without_number("Ana (2)")
    'Ana'
    """
    return re.sub(r"( \(\d+\))+$", "", name)


def names_at_table(children: Mapping[int, Row]) -> dict[int, str]:
    """By seat, as the children themselves see them. Two namesakes are numbered by their seats."""
    names = {
        seat: without_number(child["name"]) if child["class"] else child["name"]
        for seat, child in children.items()
    }
    if len(set(names.values())) < len(names):
        return {seat: f"{name} ({seat + 1})" for seat, name in names.items()}
    return names


def fingerprint(name: str) -> str:
    """What finds a child again in a later list, whatever the order, case and accents of its name.
    It is a hash, so that a name that was changed is not kept.

    >>> fingerprint("Žofie Malá (2)") == fingerprint("MALA, Zofie")
    True
    """
    words = sorted(plain_words(without_number(folded(name))))
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def named(children: Iterable[Row], name: str) -> Row | None:
    return next((child for child in children if folded(child["name"]) == folded(name)), None)


def newcomers(
    site: School,
    names: Sequence[Name],
    others: Sequence[Row],
    code: str | None,
    visitor: str,
    pictures: str | None = None,
) -> list[Newcomer]:
    """New children of a class, or else of a visitor's home. The second Ana is "Ana (2)"."""
    if names and len(others) + len(names) > site.limits.children:
        if code:
            raise FullError("This class is full.")
        raise FullError("There is no room for another name. Choose one, or delete one first.")
    taken, made = {folded(child["name"]) for child in others}, []
    for typed, surname, listed in names:
        name, count, id = typed, 1, secrets.token_hex(8)
        while folded(name) in taken:
            count += 1
            name = f"{typed} ({count})"
        taken.add(folded(name))
        home, mark = None if code else visitor, fingerprint(listed or typed)
        child = NewChild(id, name, surname, mark, new_card(), pictures, code, home)
        made.append(Newcomer(id, name, site.store.children.adding(child)))
    return made


def new_card() -> str:
    """The secret in a child's QR code."""
    return secrets.token_hex(10)
