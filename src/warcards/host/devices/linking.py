"""One visitor on several devices: link codes, the recovery key, and revoking either."""

import time

from ...engine.errors import WarError
from ..errors import GoneError
from ..inputs import Form, clean_name, grouped, hashed_code, random_code
from ..limits import MAX_TITLE
from ..requests import Json, Request, Routes
from ..rooms.open_rooms import Rooms
from ..site import Site

routes = Routes(needs="devices")
LINK_SECONDS = 600
_LINK_LETTERS, _KEY_LETTERS = 8, 25  # 38 bits for ten minutes, and 118 bits for good
_ID_LETTERS = 16


class Device(Form):
    name: str = ""  # by which its owner knows it in the list


class Linking(Device):
    code: str


@routes("GET /me")
async def devices_and_keys(rooms: Rooms, request: Request) -> Json:
    return _listed(rooms.site, request.visitor, request.device)


def _listed(site: Site, visitor: str, device: str) -> Json:
    visitors = site.store.visitors
    return {
        "devices": [
            {
                "id": row["device"][:_ID_LETTERS],
                "name": row["name"],
                "linked": row["linked"],
                "this": row["device"] == device,
            }
            for row in visitors.devices(visitor)
        ],
        "keys": [{"created": row["created"]} for row in visitors.keys(visitor)],
    }


@routes("POST /me/code")
async def make_link_code(rooms: Rooms, request: Request) -> Json:
    site, code = rooms.site, random_code(_LINK_LETTERS)
    await _list_device(site, request)
    site.link_codes.set(request.visitor, hashed_code(code), LINK_SECONDS)
    link = f"{request.caller.address}/#/me/{code}"
    return {"code": grouped(code, 4), "link": link, "expires": time.time() + LINK_SECONDS}


@routes("DELETE /me/code")
async def revoke_link_code(rooms: Rooms, request: Request) -> Json:
    rooms.site.link_codes.revoke(request.visitor)
    return {}


@routes("POST /me/key")
async def make_key(rooms: Rooms, request: Request) -> Json:
    site, key = rooms.site, random_code(_KEY_LETTERS)
    await _list_device(site, request)
    await site.store.visitors.set_key(request.visitor, hashed_code(key))
    return {"key": grouped(key, 5)}


@routes("DELETE /me/key")
async def revoke_key(rooms: Rooms, request: Request) -> Json:
    rooms.site.require_unlocked(request)
    await rooms.site.store.visitors.set_key(request.visitor, None)
    return {}


@routes("POST /me/link")
async def link(rooms: Rooms, request: Request) -> Json:
    """This device, with all that it has, joins the visitor whose code or key it gives."""
    site, visitor, form = rooms.site, request.visitor, request.form(Linking)
    site.require_unlocked(request)
    site.guesses.check(request.caller.sender)
    owner = site.link_codes.owner(hashed_code(form.code))
    if owner == visitor:
        raise WarError("This device is linked already. Enter the code on the other one.")
    owner = owner or site.visitor_of_key(request.caller, form.code)
    site.link_codes.revoke(owner, visitor)
    await _list_device(site, request)
    if owner != visitor:
        await site.store.merge(visitor, owner)
        await rooms.rename_visitor(visitor, owner)
    return _listed(site, owner, request.device)


@routes("DELETE /me/devices/{id}")
async def revoke_device(rooms: Rooms, request: Request, id: str) -> Json:
    site, visitor = rooms.site, request.visitor
    site.require_unlocked(request)
    devices = [row["device"] for row in site.store.visitors.devices(visitor)]
    device = next((device for device in devices if device[:_ID_LETTERS] == id), None)
    if device is None:
        raise GoneError("That device is no longer linked.")
    if len(devices) == 1 and not site.store.visitors.has_key(visitor):
        raise WarError("Your games would be lost. Link another device or make a key first.")
    await site.store.visitors.revoke_device(device)
    site.link_codes.revoke(visitor)
    rooms.disconnect(visitor)
    return {}


async def _list_device(site: Site, request: Request) -> None:
    site.require_unlocked(request)
    name = clean_name(request.form(Device).name, MAX_TITLE) if request.body else ""
    site.make_room_for(request.caller, "devices", len(site.store.visitors.devices(request.visitor)))
    await site.store.visitors.name_device(request.device, request.visitor, name)
