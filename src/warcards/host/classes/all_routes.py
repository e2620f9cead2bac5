"""The routes of practice and classes, for the host to serve."""

from ..requests import Routes
from ..site import Site
from . import beginning, children, lock, offer, plans, practice, results, signing_in, teaching


def routes_of(site: Site) -> list[tuple[Routes, object]]:
    """Each with what its handlers are given. From here on, the site obeys the teacher's lock."""
    the_lock = lock.Lock(site)
    site.locks.append(the_lock.require_open)
    on_site = offer, beginning, practice, teaching, plans, children, results
    return [
        *((module.routes, site) for module in on_site),
        (lock.routes, the_lock),
        (signing_in.routes, the_lock),
    ]
