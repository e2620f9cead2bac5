"""The host of the whole app: the games, and the classroom on top of them."""

from functools import partial

from ..host.host import Host
from ..host.jobs import Jobs
from ..host.site import Settings
from ..host.storage.database import Database
from . import teaching
from .access import gate
from .backup import SECTIONS
from .lessons import offer, plans
from .practice import answering
from .results import mastery, paths, progress, sheets
from .roster import children, preview
from .school import School
from .sign_in import cards, door, lock, starting, tablets

_WITH_ROUTES = (
    *(teaching, children, preview, cards, lock, door, tablets, starting),
    *(offer, plans, answering, progress, mastery, paths, sheets),
)


def full_host(settings: Settings, database: Database, jobs: Jobs) -> Host:
    school = School(settings, database, jobs)
    routes = [module.routes for module in _WITH_ROUTES]
    host = Host(school, partial(gate, school), routes, SECTIONS)
    school.rooms = host.rooms
    return host
