"""Refusals that a client tells apart: by status over HTTP, and by code on the socket."""

from ..engine.errors import WarError


class RefusalError(WarError):
    status = 400
    code = "refused"


class NoTokenError(RefusalError):
    status = 401


class GoneError(RefusalError):
    status = 404
    code = "gone"


class StaleError(RefusalError):
    status = 409
    code = "stale"


class TakenError(RefusalError):
    status = 409


class TooBigError(RefusalError):
    status = 413


class LockedError(RefusalError):
    status = 423


class TooFastError(RefusalError):
    status = 429
    code = "too-fast"


class FullError(RefusalError):
    status = 429
    code = "full"


class StorageError(RefusalError):
    status = 503
    code = "storage"


def kind_of(error: WarError) -> type[RefusalError]:
    return type(error) if isinstance(error, RefusalError) else RefusalError


def no_such_room() -> GoneError:
    return GoneError("There is no game or class with this code. Check it, or ask for a new link.")


def damaged() -> GoneError:
    return GoneError("This game is damaged and cannot be opened. Start a new one.")


def too_big(most: int) -> TooBigError:
    return TooBigError("That is too big. Most bytes allowed: {most:,}.", most=most)
