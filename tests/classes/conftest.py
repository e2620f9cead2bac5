import itertools
import time

import pytest
from classes.helpers import MONDAY, Clock, School

from warcards.classroom.practice import rounds
from warcards.classroom.sign_in import starting


@pytest.fixture
def clock(monkeypatch):
    made = Clock(MONDAY)
    monkeypatch.setattr(time, "time", made.read)
    return made


@pytest.fixture
def school(tmp_path, clock, monkeypatch):
    seeds = itertools.count()  # a class deals by chance, and a test must not
    for module in (starting, rounds):
        monkeypatch.setattr(module, "read_seed", lambda seed: next(seeds) if seed is None else seed)
    made = School(tmp_path)
    yield made
    made.close()


@pytest.fixture
def teacher(school):
    return school.device()


@pytest.fixture
def tablet(school):
    return school.device()
