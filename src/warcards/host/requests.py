"""Requests, replies and the routes between them, whatever carries them."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from ..engine.errors import WarError
from ..language import Language
from .errors import kind_of
from .inputs import malformed, no_token
from .limits import MAX_BODY
from .option_errors import OptionsError, explain

Json = dict[str, Any]
Feature = Literal["devices", "classes", "odds"]
"""What only some hosts can do. `/api/app` lists those that this one can."""
Who = Literal["anyone", "owner", "child"]
"""Who may call a route.

anyone  whoever holds a device, even a locked one. There it plays as a guest, apart from the owner
owner   the visitor whose things these are, on a device that is not locked
child   a child, during its turn at this device
"""

Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class Caller:
    """What a transport knows of whoever asks."""

    address: str = ""  # at which other devices find the app; links begin with it
    sender: str = ""  # what limits are counted by
    accept_language: str | None = None


class Line(Protocol):
    """An open socket."""

    async def receive(self) -> str | bytes | None:
        """The next message, or None once the other end has closed."""

    async def send(self, text: str) -> None:
        """It does nothing once the other end has closed."""

    async def close(self, code: int) -> None: ...


@dataclass(frozen=True)
class Request:
    caller: Caller
    lang: Language
    parameters: Mapping[str, str]  # of the query
    body: bytes
    device: str  # the hash of its token; empty if it has none
    anyone: str  # the visitor that the device belongs to; empty if it has no token

    @property
    def visitor(self) -> str:
        """Whose things these are. A request without a token is refused."""
        if not self.anyone:
            raise no_token()
        return self.anyone

    def form(self, model: type[Model]) -> Model:
        try:
            fields = json.loads(self.body)
        except (ValueError, RecursionError) as error:
            raise malformed([{"loc": (), "msg": str(error)}]) from error
        return checked(model, fields)

    def query(self, model: type[Model]) -> Model:
        return checked(model, self.parameters)


def checked(model: type[Model], fields: object) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise malformed(error.errors()) from error


class Reply(NamedTuple):
    body: bytes
    media_type: str = "application/json"
    file_name: str | None = None  # under which the browser is to save it
    status: int = 200
    rest: AsyncIterator[bytes] | None = None  # what follows `body` in a long file

    @property
    def headers(self) -> dict[str, str]:
        saved = {"content-disposition": f'attachment; filename="{self.file_name}"'}
        charset = "; charset=utf-8" if self.media_type.startswith("text/") else ""
        return {"content-type": self.media_type + charset, **(saved if self.file_name else {})}


def refusal(lang: Language, error: WarError) -> Reply:
    if isinstance(error, OptionsError):
        sentence, fields = explain(lang, error)
        return Reply(to_json({"error": sentence, "fields": fields}), status=400)
    return Reply(to_json({"error": lang.error(error)}), status=kind_of(error).status)


Handler = Callable[..., Awaitable[Json | Reply]]


class Route(NamedTuple):
    method: str
    path: str  # after /api, with a {name} for each part that the handler is given
    handler: Handler
    who: Who | None  # a route that does not say is the owner's alone
    needs: Feature | None
    most_bytes: int

    def arguments(self, method: str, parts: list[str]) -> dict[str, str] | None:
        """The values in a path, if the path is this route's."""
        own = self.path.split("/")
        if method != self.method or len(parts) != len(own):
            return None
        values = {}
        for pattern, part in zip(own, parts, strict=True):
            if pattern.startswith("{") and part:
                values[pattern[1:-1]] = part
            elif pattern != part:
                return None
        return values


class Routes:
    """One file's routes. A handler gets its part of the host, the request and the path's values.

    It returns JSON data or a `Reply`.
    """

    def __init__(self, needs: Feature | None = None) -> None:
        self._needs = needs
        self.all: list[Route] = []

    def __call__(
        self,
        route: str,
        *,
        who: Who | None = None,
        needs: Feature | None = None,
        most_bytes: int = MAX_BODY,
    ) -> Callable[[Handler], Handler]:
        """A decorator, as in `@routes("DELETE /rooms/{code}", who="owner")`."""
        method, path = route.split()

        def add(handler: Handler) -> Handler:
            self.all.append(Route(method, path, handler, who, needs or self._needs, most_bytes))
            return handler

        return add
