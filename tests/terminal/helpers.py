"""A table without a terminal: keys go in, and the screen comes out as text."""

import pytest

from warcards.engine.recorded_run import RecordedRun
from warcards.files.saves import Save
from warcards.games.catalogue import find_rules
from warcards.language import ENGLISH
from warcards.session.session import Session
from warcards.terminal.labels import narrator_for
from warcards.terminal.playing import Playing
from warcards.terminal.saved_session import SavedSession
from warcards.terminal.screen import Screen
from warcards.terminal.seats import take_seats

WAR = ["5S 2H 3D 4C KS", "5H 6C 7D 8S 9H"]


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WARCARDS_DATA", str(tmp_path / "data"))
    monkeypatch.setattr("os.fsync", lambda file: None)  # a game is saved after every move
    return tmp_path / "data"


def playing(game, seats=None, seed=1, piles=None, lang=ENGLISH, **options):
    rules, chairs, bots = take_seats(find_rules(game, options), seats, None)
    match = RecordedRun(rules, seed, piles and rules.read_piles(piles))
    return Playing(
        SavedSession(Session(match, chairs, bots), Save()), narrator_for(lang, rules, chairs)
    )


class Driver:
    """Does what the app does, but without waiting."""

    def __init__(self, showing, width=80, height=24):
        self.showing = showing
        self.match = showing.match
        self.size = width, height
        self.screen = Screen(showing)

    def settle(self):
        while self.showing.delay() is not None:
            self.showing.tick()
        return self

    def press(self, *keys):
        for key in keys:
            self.settle().showing.press(key)
        return self.settle().text

    @property
    def text(self):
        lines = self.screen.draw(*self.size)
        assert [line.cell_len for line in lines] == [self.size[0]] * self.size[1]
        return "\n".join(line.plain for line in lines)
