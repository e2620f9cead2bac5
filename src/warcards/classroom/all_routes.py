"""The routes of practice and classes, for the host to serve."""

from ..host.host import Host
from ..host.jobs import Jobs
from ..host.requests import Routes
from ..host.site import Settings
from ..host.storage.database import Database
from . import children, lock, offer, plans, practice, results, signing_in, starting, teaching
from .school import School


def full_host(settings: Settings, database: Database, jobs: Jobs) -> Host:
    """The host of the whole app: the games and the classroom."""
    school = School(settings, database, jobs)
    return Host(school, _routes_of(school))


def _routes_of(site: School) -> list[tuple[Routes, object]]:
    """Each with what its handlers are given. From here on, the site obeys the teacher's lock."""
    the_lock = lock.Lock(site)
    site.locks.append(the_lock.require_open)
    on_site = offer, starting, practice, teaching, plans, children, results
    return [
        *((module.routes, site) for module in on_site),
        (lock.routes, the_lock),
        (signing_in.routes, the_lock),
    ]
