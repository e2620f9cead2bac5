"""How a practice begins, or goes on where it stopped: at home, or in a class."""

from pydantic import Field

from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...host.errors import TakenError
from ...host.inputs import clean_name, read_code
from ...host.requests import Json, Request, Routes, checked
from ...host.storage.database import Row
from ..access import admit_at_home, alone_with, own_practice
from ..days import Dated
from ..facts.lesson import Lesson
from ..practice.answering import shown
from ..practice.rounds import begin_again, begin_at_home, begin_in_class
from ..roster.names import MAX_CHILD_NAME, Name, folded, named, newcomers
from ..school import School
from .door import card_holder

routes = Routes()


class Beginning(Dated, extra="allow"):
    """The other fields are a lesson's, unless there is a class."""

    class_code: str | None = Field(None, alias="class")
    name: str = ""
    seed: str | int | None = None
    # At home
    partner: str | None = None  # the name of a second child
    new: list[str] = Field(default_factory=list)  # those of the names that must be nobody's yet
    resume: bool = False
    # In a class
    cards: list[str] | None = Field(None, min_length=1, max_length=2)
    lesson_id: str = Field("", pattern="^[ -~]*$")


@routes("POST /practice", who="anyone")
async def begin(site: School, request: Request) -> Json:
    visitor, form = request.visitor, request.form(Beginning)
    if form.class_code is None:
        async with alone_with(visitor):
            return shown(site, request, await _at_home(site, request, form))
    if form.cards is None:
        raise WarError("This class is entered with a card. Ask your teacher for yours.")
    async with alone_with(read_code(form.class_code)):
        children = [card_holder(site, request, form.class_code, card) for card in form.cards]
        return shown(site, request, await _in_class(site, request, form, children))


@routes("POST /practice/{id}/again", who="child")
async def again(site: School, request: Request, id: str) -> Json:
    """Another round of the same lesson, for the same children."""
    practice = own_practice(site, request, id)
    async with alone_with(practice["class"] or practice["visitor"]):
        return shown(site, request, await begin_again(site, request, id))


async def _at_home(site: School, request: Request, form: Beginning) -> str:
    """A name is a profile, and so is no name."""
    store, visitor = site.store, request.visitor
    lesson, seed = checked(Lesson, form.model_extra).checked(), read_seed(form.seed)
    names = [clean_name(form.name, MAX_CHILD_NAME)]
    if form.partner is not None:
        names.append(clean_name(form.partner, MAX_CHILD_NAME))
        if folded(names[0]) == folded(names[1]):
            raise WarError("Choose two different children.")
    known = store.children.at_home(visitor)
    found = [named(known, name) for name in names]
    if not site.turns.is_theirs(request.device, [child["id"] if child else "" for child in found]):
        site.turns.require_unlocked(request.device)
    for typed in form.new:
        if named(known, name := clean_name(typed, MAX_CHILD_NAME)):
            taken = TakenError("That name is taken. Choose it above, or type another.")
            raise taken if name else WarError("Type a name first.")
    missing = [Name(name) for name, child in zip(names, found, strict=True) if not child]
    if new := newcomers(site, missing, known, None, visitor):
        site.make_room_for(request.caller, "children")
        await store.children.add(*(one.adding for one in new))
    known = store.children.at_home(visitor)
    children = [child for name in names if (child := named(known, name))]
    await admit_at_home(site, request, [child["id"] for child in children])
    return await begin_at_home(site, request, children, lesson, seed, form.resume)


async def _in_class(site: School, request: Request, form: Beginning, children: list[Row]) -> str:
    """It goes on where the same children stopped, on whichever device that was."""
    code = children[0]["class"]
    ids = [child["id"] for child in children]
    if len(set(ids)) < len(ids):
        raise WarError("Choose two different children.")
    await site.turns.begin(request.device, ids, code)
    return await begin_in_class(site, request, children, form.lesson_id)
