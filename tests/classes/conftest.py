import time

import pytest
from classes.helpers import MONDAY, Clock, School


@pytest.fixture
def clock(monkeypatch):
    made = Clock(MONDAY)
    monkeypatch.setattr(time, "time", made.read)
    return made


@pytest.fixture
def school(tmp_path, clock):
    made = School(tmp_path)
    yield made
    made.close()


@pytest.fixture
def teacher(school):
    return school.device()


@pytest.fixture
def tablet(school):
    return school.device()
