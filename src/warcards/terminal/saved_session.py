"""A session that is saved to a file after every move."""

from ..engine.errors import WarError
from ..files.saves import Save
from ..session.session import Session, keep_memories


class SavedSession(Session):
    def __init__(self, session: Session, save: Save) -> None:
        super().__init__(session.match, session.chairs, session.bots, session.name, session.origin)
        self.save = save
        self.unsaved: WarError | None = None  # play goes on, but people should know

    def move_on(self) -> None:
        super().move_on()
        self.keep()

    def answer(self, seat: int, answer: object) -> None:
        self.match.answer(seat, answer)
        keep_memories(self.match)
        self.keep()

    def finish(self) -> None:
        self.match.finish()
        self.keep()

    def resign(self, seat: int) -> None:
        self.match.resign(seat)
        self.keep()

    def keep(self) -> None:
        try:
            self.save.write(self.record(), over=self.match.result is not None)
            self.unsaved = None
        except WarError as error:
            self.unsaved = error
