"""Class tablets: the devices at which every child's pictures work.

Four pictures can be guessed, so they are enough only at a device that the teacher has admitted or
that is her own. Elsewhere they work only for a child who has signed in there before.
"""

import secrets
from typing import Literal

from ...engine.errors import WarError
from ...host.inputs import Form, grouped, no_token, random_code, read_code
from ...host.requests import Json, Request, Routes
from ...host.storage.database import Row
from ..access import taught, visited
from ..school import School

routes = Routes(needs="classes")
_CODE_LETTERS = 10  # 47 bits need no limit on guesses, which could hold up the teacher


class Admission(Form):
    tablet_code: str


def whose_pictures(site: School, request: Request, group: Row) -> Literal["all", "some", "none"]:
    """Of which of a class's children the pictures work at this device."""
    tablets, code = site.store.tablets, group["code"]
    if group["visitor"] == request.anyone or tablets.is_admitted(request.device, code):
        return "all"
    return "some" if tablets.children_known(request.device, code) else "none"


@routes("GET /classes/{code}/tablets", who="owner")
async def class_tablets(site: School, request: Request, code: str) -> Json:
    code, tablets = taught(site, request, code)["code"], site.store.tablets
    if not tablets.tablet_code(code):
        await tablets.offer_tablet_code(code, random_code(_CODE_LETTERS))
    tablet_code = grouped(tablets.tablet_code(code) or "", 5)
    return {"tablet_code": tablet_code, "count": tablets.count_admitted(code)}


@routes("POST /classes/{code}/tablets", who="anyone")
async def admit(site: School, request: Request, code: str) -> Json:
    if not request.device:
        raise no_token()
    typed, tablets = read_code(request.form(Admission).tablet_code), site.store.tablets
    right = tablets.tablet_code(read_code(code))
    if not (right and secrets.compare_digest(typed, right)):
        visited(site, request, code)
        raise WarError("That is not the tablet code. The teacher finds it under “Children”.")
    site.creations.spend(request.caller.sender)
    await tablets.admit(request.device, read_code(code))
    return {}


@routes("DELETE /classes/{code}/tablets", who="owner")
async def forget_tablets(site: School, request: Request, code: str) -> Json:
    await site.store.tablets.forget_all(taught(site, request, code)["code"])
    return {}
