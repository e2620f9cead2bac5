"""The cards with which a class's children sign in."""

from pydantic import Field

from ...host.inputs import Form, grouped
from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ..access import alone_with, taught
from ..roster.children import child_described
from ..roster.names import new_card
from ..school import School
from ..storage.children import CARD_CODE
from .pictures import new_picture_code

routes = Routes(needs="classes")


class Renewal(Form):
    renew: list[str] = Field(default_factory=list)


@routes("POST /classes/{code}/cards", who="owner")
async def cards(site: School, request: Request, code: str) -> Json:
    """A child keeps its card, unless it is among those to `renew`."""
    code, renew = taught(site, request, code)["code"], request.form(Renewal).renew
    async with alone_with(code):
        children, made = site.store.children.of_class(code), []
        taken = {child["pictures"] for child in children}
        for child in children:
            if (lost := child["id"] in renew) or not child["pictures"]:
                taken.add(pictures := new_picture_code(taken))
                made.append((new_card() if lost else child["card"], pictures, child["id"]))
        if made:
            await site.store.children.set_cards(made)
        return {
            "cards": [
                _card(child) for child in site.store.children.of_class(code) if child["pictures"]
            ]
        }


def _card(child: Row) -> Json:
    return child_described(child) | {
        "card": child["card"],
        "card_code": grouped(child["card"][:CARD_CODE].upper(), 4),
        "pictures": child["pictures"].split(),
    }
