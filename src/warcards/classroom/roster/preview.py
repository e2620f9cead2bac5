"""What a class list would do to a class: who is new, who is there already, and who has left."""

import asyncio
from collections.abc import Sequence

from pydantic import BaseModel, NonNegativeInt

from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ..access import taught
from ..school import School
from .columns import Columns
from .names import Name, fingerprint, named, without_number
from .reading import Line, read_roster
from .table import MAX_FILE, no_names, read_table
from .words import plain_words

routes = Routes(needs="classes")


class Choices(BaseModel):
    """The teacher's, in place of the guesses. Columns and sheets count from 0."""

    first: NonNegativeInt | None = None
    last: NonNegativeInt | None = None
    each_cell: bool | None = None
    sheet: NonNegativeInt | None = None


@routes("POST /classes/{code}/roster", who="owner", most_bytes=MAX_FILE)
async def preview(site: School, request: Request, code: str) -> Json:
    """The rows of a file or a pasted text. Nobody is added yet."""
    children = site.store.children.of_class(taught(site, request, code)["code"])
    # A whole school's list takes long enough to hold up the children's answers.
    return await asyncio.to_thread(_preview, request.body, request.query(Choices), children)


def _preview(data: bytes, choices: Choices, children: list[Row]) -> Json:
    table = read_table(data, choices.sheet)
    answer: Json = {"sheets": table.sheets, "sheet": table.sheet}
    if not table.rows:
        if len(table.sheets) < 2:
            raise no_names()
        table = table._replace(rows=[["–"]])  # she can still choose another sheet
    chosen = None if choices.first is None else Columns(choices.first, choices.last)
    roster = read_roster(table, chosen, choices.each_cell)
    lines, (first, last) = roster.lines, roster.columns
    body = "".join(cell for line in lines if line.doubt != "heading" for cell in line.cells)
    if len(table.sheets) < 2 and not any(map(str.isalpha, body)):
        raise no_names()
    known = _recognised(lines, children)
    swapped = None
    if last is not None and not roster.is_order_known:
        swapped = _new_names(read_roster(table, Columns(last, first)).lines, known)
    return answer | {
        "names": _new_names(lines, known),
        "swapped": swapped,
        "rows": [
            {
                "cells": line.cells,
                "name": line.name.whole,
                "surname": line.name.surname,
                "doubt": line.doubt,
                "child": _child(known[place]) if place in known else None,
            }
            for place, line in enumerate(lines)
        ],
        "surnames": [
            {"id": child["id"], "name": name.whole, "surname": name.surname}
            for place, child in known.items()
            if (name := _with_surname(child, lines[place].name, children))
        ],
        "first": first,
        "last": last,
        "headings": roster.headings,
        "each_cell": roster.each_cell,
        "left": [_child(child) for child in children if child not in known.values()],
    }


def _new_names(lines: Sequence[Line], known: dict[int, Row]) -> list[Json]:
    return [
        {"name": line.name.whole, "surname": line.name.surname, "present": False}
        for place, line in enumerate(lines)
        if not line.doubt and place not in known
    ]


def _with_surname(child: Row, listed: Name, children: list[Row]) -> Name | None:
    """The name that a list gives a child who has no surname yet. A name that the teacher has
    corrected, or perhaps cut short on purpose, keeps its letters."""
    if child["surname"] or not listed.surname:
        return None
    words, wanted = child["name"].split(), plain_words(listed.surname)
    for start in range(len(words)):
        surname = " ".join(words[start : start + len(listed.surname.split())])
        if plain_words(surname) == wanted:
            return Name(child["name"], surname)
    is_corrected = child["listed"].split()[:1] not in ([], [fingerprint(child["name"])])
    return None if is_corrected or named(children, listed.whole) else listed


def _child(child: Row) -> Json:
    return {"id": child["id"], "name": child["name"]}


def _recognised(lines: Sequence[Line], children: list[Row]) -> dict[int, Row]:
    """For each line that is a child of the class, that child. No child is found twice."""
    prints = [fingerprint(line.name.whole) for line in lines]
    places = sorted(range(len(lines)), key=lambda place: lines[place].doubt is not None)
    known: dict[int, Row] = {}
    unknown = []
    for child in children:
        own = fingerprint(child["name"]), *child["listed"].split()
        same = [place for mark in own for place in places if prints[place] == mark]
        if (place := next((place for place in same if place not in known), None)) is None:
            unknown.append(child)
        else:
            known[place] = child

    # "Ana" and "Ana H." are Ana Horvat, unless another line or child fits as well.
    free = {
        p: plain_words(lines[p].name.whole) for p in places if p not in known and not lines[p].doubt
    }
    fits = []
    for child in unknown:
        words = plain_words(without_number(child["name"]))
        fits.append(
            [p for p in free if _is_short_for(words, free[p]) or _is_short_for(free[p], words)]
        )
    for child, found in zip(unknown, fits, strict=True):
        if len(found) == 1 and sum(found[0] in other for other in fits) == 1:
            known[found[0]] = child
    return known


def _is_short_for(short: list[str], long: list[str]) -> bool:
    """Each word is in the longer name, or is the first letter of another word there."""
    initials = {word[0] for word in long if word not in short}
    return bool({*short} & {*long}) and all(word in long or word in initials for word in short)
