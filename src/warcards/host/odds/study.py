"""The job behind the odds page. Its answer is the lab's own JSON, with a record to watch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from ...bots.seating import play_between
from ...engine.options import Value
from ...engine.record import Chair, Record
from ...engine.recorded_run import RecordedRun
from ...lab.setting import Setting
from ...lab.studies.comparison import Comparison, Pairs
from ...lab.studies.known_cards import KnownCards
from ...lab.studies.odds import odds
from ...lab.studies.simulation import Asked, play_all
from ...lab.studies.summary import Summary
from ...lab.workers.pool import Workers
from ...lab.workers.supervisor import Supervisor
from ...session.session import DEFAULT_BOT
from ..limits import MAX_ROUNDS
from ..requests import Json

_SECONDS = 8  # for each set of rules
_FIRST_SECONDS, _FIRST_GAMES = 1.5, 1000  # while the kernel is still being compiled


class _WithoutKernel(Setting):
    compiled = False


@dataclass
class Study:
    seed: int
    hand: tuple[str, int | None] | None  # what seat 1 holds, and its cards in all
    warming: bool

    def of(self, sides: Sequence[tuple[str, Mapping[str, Value]]], games: int) -> Json:
        """Play one or two sets of rules. If time allows one fewer deals, the other gets as few."""
        settings = [Setting.of(game, options, [DEFAULT_BOT]) for game, options in sides]
        played = [self._play(settings[0], games)]
        if len(settings) == 1:
            found = played[0].to_dict()
        else:
            played.append(self._play(settings[1], played[0].games or 1))
            if 0 < played[1].games < played[0].games:
                played[0] = self._play(settings[0], played[1].games)
            found = Comparison([one.label for one in settings], played, [Pairs()]).to_dict()
        for side, summary in zip(found.get("variants", [found]), played, strict=True):
            side |= {"asked": games, "complete": summary.games == games}
            if side["longest_game"]:
                side["longest_game"]["record"] = _longest_record(summary)
            if self.hand and "holds" not in side:
                side |= {
                    "holds": self.hand[0],
                    "sizes": KnownCards(summary.setting, *self.hand).sizes,
                }
        found["complete"] = all(one.games == games for one in played)
        return found | {"warming": self.warming and any(one.compiled for one in settings)}

    def _play(self, setting: Setting, games: int) -> Summary:
        deals, seconds, rules = None, float(_SECONDS), setting.rules
        if self.warming and setting.compiled:
            setting = _WithoutKernel(rules, setting.bots)
            games, seconds = min(games, _FIRST_GAMES), _FIRST_SECONDS
            if self.hand:
                known, rng = KnownCards(setting, *self.hand), Random(self.seed)
                deals = [known.piles(rng) for _ in range(games)]
        elif self.hand:
            how: Json = {"games": games, "seed": self.seed, "seconds": seconds, "workers": 1}
            holds, cards = self.hand
            found = odds(rules.game, options=rules.options, holds=holds, cards=cards, **how)
            assert isinstance(found, Summary)
            return found
        supervisor = Supervisor(Workers(1), limit=seconds)
        return supervisor.answer(
            play_all([setting], [None], Asked(games, self.seed, deals), supervisor)
        ).summaries[0]


def _longest_record(summary: Summary) -> Json | None:
    setting, game = summary.setting, summary.totals.longest
    if game is None or game.rounds > MAX_ROUNDS:
        return None
    rules = setting.rules
    piles = rules.read_piles(setting.typed_piles(game.piles)) if game.piles else None
    match = play_between(RecordedRun(rules, game.seed, piles), setting.bots)
    return Record.of(match, [Chair("", DEFAULT_BOT) for _ in rules.chairs]).to_dict()
