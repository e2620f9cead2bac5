"""How a child tells a tablet who it is: by its card's QR code, by its pictures or by name."""

from contextlib import suppress

from pydantic import Field

from ..engine.errors import WarError
from ..host.errors import GoneError
from ..host.inputs import needed_name
from ..host.requests import Json, Request, Routes
from ..host.storage.database import Row
from . import plans
from .access import alone_with, visited
from .lock import Lock
from .names import MAX_CHILD_NAME, may_mean, named, newcomers
from .practice import read_progress
from .school import School
from .summaries import Dated, local_time

routes = Routes(needs="classes")


class Signing(Dated):
    card: str | None = Field(None, max_length=100, pattern="^[ -~]*$")
    pictures: list[str] | None = Field(None, max_length=10)
    name: str = ""
    known: bool | None = None  # once the child has been asked whether it is one of its namesakes


@routes("POST /classes/{code}/sign-in")
async def sign_in(lock: Lock, request: Request, code: str) -> Json:
    site, visitor, form = lock.site, request.visitor, request.form(Signing)
    lock.close(request.device)
    group = visited(site, request, code)
    code = group["code"]
    if form.card is not None:
        child = card_holder(site, request, code, form.card)
    elif form.pictures is not None:
        child = _pictured(site, request, code, form.pictures)
    else:
        require_names_allowed(group)
        name = needed_name(form.name, MAX_CHILD_NAME)
        async with alone_with(code):
            others = site.store.children.of_class(code)
            if form.known is None and (namesakes := may_mean(others, name)):
                return {"child": None, "namesakes": [other["name"] for other in namesakes]}
            if not form.known:
                if named(others, name):
                    raise WarError("That name is taken. Add the first letter of your surname.")
                [new] = newcomers(site, [name], others, code, visitor)
                site.make_room_for(request.caller, "children")
                await site.store.children.add(new.adding)
        if not (found := named(site.store.children.of_class(code), name)):
            raise GoneError("This child is no longer here.")
        child = found
    lessons = [
        _lesson(site, request, form, plan, child)
        for plan in site.store.classes.plans(code)
        if plans.is_open(plan, form.today) and plans.is_for(plan, child["id"])
    ]
    who = {"id": child["id"], "name": child["name"], "card": child["card"]}
    return {"child": who, "lessons": lessons[::-1]}


def card_holder(site: School, request: Request, code: str, card: str) -> Row:
    if child := card.isascii() and site.store.children.with_card(code, card):
        return child
    raise GoneError("This card no longer works. Ask your teacher for a new one.")


def is_history(practice: Row, asking: Dated) -> bool:
    """Finished before today. While its lesson is open, a new day brings a new round."""
    day = local_time(practice["updated"], asking.utc_offset).date()
    return day < asking.today and read_progress(practice).finished


def require_names_allowed(group: Row) -> None:
    if not group["by_name"]:
        raise WarError("This class is entered with a card. Ask your teacher for yours.")


def _pictured(site: School, request: Request, code: str, pictures: list[str]) -> Row:
    site.guesses.check(request.caller.sender)
    typed = " ".join(pictures)
    if child := typed.isascii() and site.store.children.with_pictures(code, typed):
        return child
    site.guesses.spend(request.caller.sender)
    raise WarError("Those are not your pictures. Look at your card, and try again.")


def _lesson(site: School, request: Request, form: Dated, plan: Row, child: Row) -> Json:
    """With how far the child has come in it, and without whom else it is for."""
    done, finished = 0, False
    with suppress(GoneError):
        row = site.store.classes.round(child["id"], plan["id"], latest=True)
        if row and not is_history(row, form):
            progress = read_progress(row)
            done, finished = progress.done, progress.finished
    lesson = plans.described(request.lang, plan)
    del lesson["children"]
    return lesson | {"done": done, "finished": finished}
