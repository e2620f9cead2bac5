"""How a child tells a tablet who it is: by its card's QR code or pictures, or as a newcomer."""

from pydantic import Field

from ...engine.errors import WarError
from ...host.errors import FullError, GoneError, TooFastError
from ...host.inputs import needed_name, no_token, read_code
from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ..access import alone_with, visited
from ..days import Dated
from ..practice.rounds import lessons_today
from ..roster.names import MAX_CHILD_NAME, Name, named, newcomers
from ..school import School
from .pictures import is_picture_code, new_picture_code

routes = Routes(needs="classes")
MOST_BY_NAME = 40  # children; only its teacher can make a class larger


class Proof(Dated):
    card: str | None = Field(None, max_length=100, pattern="^[ -~]*$")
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
        child = _pictured(site, request, visited(site, request, code)["code"], form.pictures)
    else:
        child = await _newcomer(site, request, visited(site, request, code), form.name)
    await site.turns.begin(request.device, [child["id"]], child["class"])
    who = {"id": child["id"], "name": child["name"], "card": child["card"]}
    return {
        "child": who | {"pictures": (child["pictures"] or "").split()},
        "lessons": lessons_today(site, request, child),
    }


def card_holder(site: School, request: Request, code: str, card: str) -> Row:
    """A card cannot be guessed, so no limit on guesses holds up a right one."""
    if child := card.isascii() and site.store.children.with_card(read_code(code), card):
        return child
    visited(site, request, code)
    raise GoneError("This card no longer works. Ask your teacher for a new one.")


def _pictured(site: School, request: Request, code: str, pictures: list[str]) -> Row:
    site.tries.check(request.device)
    # A token costs nothing, so all the devices that are new to a class share a few guesses.
    # A slip of the finger is no guess: it gives no code that any child could have.
    typed = " ".join(pictures)
    is_guess = is_picture_code(typed) and code not in site.store.turns.classes_using(request.device)
    try:
        if is_guess:
            site.guessed_pictures.check(code)
    except TooFastError:
        raise TooFastError("On this device, scan the QR code on your card first.") from None
    if child := is_picture_code(typed) and site.store.children.with_pictures(code, typed):
        return child
    site.tries.spend(request.device)
    if is_guess:
        site.guessed_pictures.spend(code)
    raise WarError("Those are not your pictures. Look at your card, and try again.")


async def _newcomer(site: School, request: Request, group: Row, typed: str) -> Row:
    """A typed name always makes a new child, who comes back by its pictures."""
    if not group["by_name"]:
        raise WarError("This class is entered with a card. Ask your teacher for yours.")
    code, name = group["code"], needed_name(typed, MAX_CHILD_NAME)
    async with alone_with(code):
        others = site.store.children.of_class(code)
        if len(others) >= MOST_BY_NAME:
            raise FullError("This class is full. Ask your teacher to add you.")
        site.taken_names.check(code)
        site.tries.spend(request.device)
        if named(others, name):
            site.taken_names.spend(code)
            raise WarError(
                "That name is taken. If it is you, tap your pictures. If not, add the first "
                "letter of your surname."
            )
        site.make_room_for(request.caller, "children")
        pictures = new_picture_code({child["pictures"] for child in others})
        [new] = newcomers(site, [Name(name)], others, code, request.visitor, pictures)
        await site.store.children.add(new.adding)
        return site.store.children.get(new.id)
