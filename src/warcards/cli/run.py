"""`war run`: one game without people."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from ..api import read_stop_after
from ..bots.seating import find_bots, play_between, play_game
from ..engine.chance import read_seed
from ..engine.game import Game
from ..engine.record import Chair, Record
from ..engine.recorded_run import RecordedRun
from ..engine.run import Run
from ..files.records import save_record
from ..terminal.ending import ending
from . import shared
from .shared import LANGUAGE


def run(
    game: shared.GameName = None,
    settings: shared.Settings = None,
    rules_path: shared.RulesPath = None,
    seed: shared.Seed = None,
    piles: shared.Piles = None,
    deal: shared.DealPath = None,
    bots: shared.Bots = None,
    stop_after: Annotated[
        str | None, typer.Option(metavar="N", help="Stop after N rounds, and try no proof.")
    ] = None,
    trace: Annotated[
        bool, typer.Option("--trace", help="Print the piles after each round.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the game, for 'war replay'.")
    ] = None,
    force: shared.Force = False,
    as_json: shared.AsJson = False,
) -> None:
    """Play one game without people, and say how it ends."""
    from ..language.narrator import Narrator

    rules, name = shared.chosen_rules(game, settings, rules_path)
    dealt = shared.chosen_piles(rules, piles, deal)
    bot_names = shared.listed(bots) or ["random"]
    kinds = find_bots(rules, bot_names)
    bound, game_seed = read_stop_after(stop_after), read_seed(seed)
    shared.check_outputs([save], force, [rules_path, deal])
    say = Narrator(LANGUAGE.get(), rules)
    positions: list[dict[str, Any]] = []
    last_round = None
    if trace and bound is None and not rules.game.has_choices:
        # A proof comes late, but the trace of an endless game ends where its cycle closes.
        last_round = play_game(rules, game_seed, kinds, dealt).play_out({}).rounds

    def note_position(game: Game) -> None:
        if last_round is not None and game.rounds > last_round:
            return
        zones = {zone.id: " ".join(zone.cards) for zone in game.table.zones.values() if zone.cards}
        if as_json:
            positions.append({"round": game.rounds, "zones": zones})
        else:
            print(game.rounds, *(f"{zone} = {cards}" for zone, cards in zones.items()), sep=" | ")

    if trace:
        note_position(rules.deal(game_seed, dealt))
    on_round = note_position if trace else None
    match: Run
    if save:
        match = RecordedRun(rules, game_seed, dealt, stop_after=bound, on_round=on_round)
        save_record(save, record_of(play_between(match, kinds), bot_names, name))
    else:
        match = play_game(rules, game_seed, kinds, dealt, stop_after=bound, on_round=on_round)
    assert match.result is not None
    if as_json:
        given = {"piles": [" ".join(pile) for pile in dealt]} if dealt else {}
        shared.print_json(match.result.to_dict() | given | ({"trace": positions} if trace else {}))
        return
    print(*ending(say, match), sep="\n")
    if dealt:
        print(say.lang.t("The piles, top card first:"))
    for seat, pile in enumerate(dealt or (), 1):
        print(f"  {say.name(seat)}: {say.cards(pile)}")


def record_of(match: RecordedRun, bot_names: Sequence[str], name: str) -> Record:
    chairs = [Chair(bot=bot_names[(seat - 1) % len(bot_names)]) for seat in match.rules.chairs]
    return Record.of(match, chairs, name)
