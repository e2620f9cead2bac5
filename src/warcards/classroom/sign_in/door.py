"""How a child tells a tablet who it is: by its card's QR code or pictures, or as a newcomer."""

from pydantic import Field

from ...engine.errors import WarError
from ...host.errors import FullError, GoneError
from ...host.inputs import needed_name, no_token, read_code
from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ..access import alone_with, visited
from ..days import Dated
from ..practice.rounds import lessons_today
from ..roster.names import MAX_CHILD_NAME, Name, newcomers, without_number
from ..school import School
from ..storage.children import CARD_CODE
from .pictures import new_picture_code
from .tablets import whose_pictures

routes = Routes(needs="classes")
MOST_BY_NAME = 40  # children; only its teacher can make a class larger
_LOOK_ALIKE = str.maketrans("OIL", "011")


class Proof(Dated):
    card: str | None = Field(None, max_length=100)
    pictures: list[str] | None = Field(None, max_length=10)
    name: str = ""


@routes("POST /classes/{code}/sign-in", who="anyone")
async def sign_in(site: School, request: Request, code: str) -> Json:
    """Even a try that fails ends the turn of whoever was at the device before."""
    if not request.device:
        raise no_token()
    form = request.form(Proof)
    site.turns.lock(request.device)
    await site.turns.end(request.device)
    if form.card is not None:
        child = card_holder(site, request, code, form.card)
    elif form.pictures is not None:
        child = _child_with_pictures(site, request, visited(site, request, code), form.pictures)
    else:
        child = await _join_by_name(site, request, visited(site, request, code), form.name)
    await site.turns.begin(request.device, [child["id"]], child["class"])
    who = {"id": child["id"], "name": without_number(child["name"]), "card": child["card"]}
    return {
        "child": who | {"pictures": (child["pictures"] or "").split()},
        "lessons": lessons_today(site, request, child),
    }


def card_holder(site: School, request: Request, code: str, card: str) -> Row:
    """A card cannot be guessed, so no limit on guesses holds up a right one."""
    secret = read_code(card).translate(_LOOK_ALIKE).lower()
    if child := site.store.children.with_card(read_code(code), secret):
        return child
    visited(site, request, code)
    if len(secret) <= CARD_CODE:
        raise GoneError("That is not the code on your card. Check it, or ask your teacher.")
    raise GoneError("This card no longer works. Ask your teacher for a new one.")


def _child_with_pictures(site: School, request: Request, group: Row, pictures: list[str]) -> Row:
    """Pictures that do not work at this device get the same answer as pictures that nobody has."""
    site.sign_in_tries.check(request.device)
    code, typed = group["code"], " ".join(pictures)
    is_class_tablet = whose_pictures(site, request, group) == "all"
    known = site.store.tablets.children_known(request.device, code)
    child = typed.isascii() and site.store.children.with_pictures(code, typed)
    if child and (is_class_tablet or child["id"] in known):
        return child
    site.sign_in_tries.spend(request.device)
    if is_class_tablet:
        raise WarError("Those are not your pictures. Look at your card, and try again.")
    raise WarError(
        "This device does not know those pictures. Try again, scan your card, or ask your teacher."
    )


async def _join_by_name(site: School, request: Request, group: Row, typed: str) -> Row:
    """A typed name always makes a new child, who comes back by its pictures. Nothing tells
    whether the class has that name already."""
    if not group["by_name"]:
        raise WarError("This class is entered with a card. Ask your teacher for yours.")
    code, name = group["code"], needed_name(typed, MAX_CHILD_NAME)
    async with alone_with(code):
        others = site.store.children.of_class(code)
        if len(others) >= MOST_BY_NAME:
            raise FullError("This class is full. Ask your teacher to add you.")
        site.sign_in_tries.spend(request.device)
        site.make_room_for(request.caller, "children")
        pictures = new_picture_code({child["pictures"] for child in others})
        [new] = newcomers(site, [Name(name)], others, code, request.visitor, pictures)
        await site.store.children.add(new.adding)
        return site.store.children.get(new.id)
