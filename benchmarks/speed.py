"""How fast the flip games are simulated. Run it with `python benchmarks/speed.py`.

Speeds on one core are in CPU time. The programs compared take turns, and each one's best time
counts. It exits with an error if the kernel's totals differ from the other program's.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numba
from llvmlite import binding  # type: ignore[import-untyped]

import warcards
from warcards.engine.game import Rules
from warcards.games.catalogue import GAMES, find_rules
from warcards.games.flip.rules import Flip
from warcards.lab import kernel
from warcards.lab.studies import enumeration, simulation

SEED = 1
PRESETS = [name for name, game in GAMES.items() if issubclass(game, Flip)]
AGAINST_C: list[tuple[str, dict[str, Any]]] = [
    ("classic", {"hostages": 0, "pickup": "last-first"}),
    ("classic", {}),
    ("three-down", {"pickup": "random"}),
    ("three-down", {"won": "shuffled", "short": "last-card"}),
]
HOUSE_RULES: list[dict[str, Any]] = [{"pickup": "high-first"}, {"won": "shuffled"}]
# Each with the least share of `classic`'s rounds a second that it should have with two players.
SPECIAL_CARDS: list[tuple[dict[str, Any], float]] = [
    ({"beats": "3:JQK 4:A"}, 0.5),
    ({"reverse_cards": "7"}, 0.5),
    ({"war_cards": "2"}, 0.35),
    ({"without": "8 9 T"}, 0.05),
    ({"tie_within": 1}, 0.05),
    ({"trumps": "S"}, 0.05),
    ({"ties": "suits"}, 0.05),
    ({"ties": "home"}, 0.05),
    ({"underdog": "6"}, 0.05),
    ({"ransom": 1}, 0.05),
    ({"bounty": "K:5 Q:-5"}, 0.05),
    ({"hostages": "pips"}, 0.05),
]
STOP_AFTER = 2000  # rounds, where rules are compared: no one game should decide a figure


class Run(NamedTuple):
    seconds: float
    rounds: int
    wars: int


def label(game: str, options: dict[str, Any]) -> str:
    return " ".join([game, *(f"{name}={value}" for name, value in options.items())])


def run_kernel(player: kernel.Kernel, games: int) -> Run:
    start = time.process_time()
    played = player.play_batch(SEED, 0, games)
    return Run(time.process_time() - start, int(played.rounds.sum()), int(played.wars.sum()))


def run_baseline(program: Path, rules: Rules, games: int) -> Run:
    order = "shuffled" if rules.options["won"] == "shuffled" else rules.options["pickup"]
    arguments = [program, games, SEED, rules.options["hostages"], order]
    totals = json.loads(subprocess.check_output(list(map(str, arguments))))
    return Run(totals["seconds"], totals["rounds"], totals["wars"])


def run_reference(game: str, options: dict[str, Any], games: int) -> Run:
    seeds = kernel.batch_seeds(SEED, 0, games).tolist()
    start = time.process_time()
    results = [warcards.run(game, seed=s, options=options, stop_after=STOP_AFTER) for s in seeds]
    seconds = time.process_time() - start
    return Run(seconds, sum(r.rounds for r in results), sum(r.wars for r in results))


def best_of(repeats: int, *runners: Callable[[], Any]) -> list[Any]:
    turns = [[runner() for runner in runners] for _ in range(repeats)]
    return [min(runs) for runs in zip(*turns, strict=True)]


def check_equal(name: str, ours: Run, theirs: Run) -> None:
    if (ours.rounds, ours.wars) != (theirs.rounds, theirs.wars):
        sys.exit(f"{name}: the totals differ: {ours} against {theirs}")


def build_baseline(folder: Path) -> Path:
    program, source = folder / "baseline", Path(__file__).with_name("baseline.c")
    compiler = os.environ.get("CC", "cc")
    try:
        subprocess.run([compiler, "-O3", "-march=native", source, "-o", program], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot build baseline.c ({error}). Install a C compiler, or name one in CC.")
    return program


def against_c(size: float) -> None:
    games = round(200_000 * size)
    print(f"\nAgainst baseline.c: one core, {games:,} games, cycle proofs on, equal totals")
    print(f"{'rules':44}{'C games/s':>12}{'our games/s':>14}{'our rounds/s':>16}{'ratio':>8}")
    with tempfile.TemporaryDirectory() as folder:
        program = build_baseline(Path(folder))
        for game, changes in AGAINST_C:
            rules = find_rules(game, changes)
            player = kernel.Kernel(rules)
            player.warm()
            ours, theirs = best_of(
                5,
                partial(run_kernel, player, games),
                partial(run_baseline, program, rules, games),
            )
            check_equal(label(game, changes), ours, theirs)
            print(
                f"{label(game, changes):44}{games / theirs.seconds:12,.0f}"
                f"{games / ours.seconds:14,.0f}{ours.rounds / ours.seconds:16,.0f}"
                f"{theirs.seconds / ours.seconds:7.1f}x"
            )


def special_cards(size: float) -> None:
    seats = (2, 3, 4, 8)
    print("\nSpecial cards: one core, rounds a second as a share of classic's, by players")
    print(f"{'rules':28}{'least, for 2':>12}" + "".join(f"{players:8}" for players in seats))

    def runner(options: dict[str, Any]) -> Callable[[], Run]:
        player = kernel.Kernel(find_rules("classic", options), STOP_AFTER)
        player.warm()
        games = math.ceil(1000 * max(0.05 * size, 0.015) / run_kernel(player, 1000).seconds)
        return partial(run_kernel, player, games)

    def share(options: dict[str, Any], players: int) -> float:
        ours, plain = best_of(3, runner(options | {"players": players}), classic[players])
        return float(ours.rounds / ours.seconds / (plain.rounds / plain.seconds))

    classic = {players: runner({"players": players}) for players in seats}
    for options, least in SPECIAL_CARDS:
        shares = [share(options, players) for players in seats]
        cells = "".join(f"{one:8.2f}" for one in shares)
        print(
            f"{label('', options).strip():28}{least:12.2f}{cells}"
            + "  too slow" * (shares[0] < least)
        )


def first_answer(size: float) -> None:
    print("\nThe first answer: CPU time of the whole command, with an empty cache and then again")
    with tempfile.TemporaryDirectory() as cache:
        for game in ("classic", "pyanitsa"):
            command = [sys.executable, "-m", "warcards", "simulate", game]
            cold, warm = (cpu_seconds(command, NUMBA_CACHE_DIR=cache) for _ in range(2))
            print(f"war simulate {game:15}{cold:6.1f} s{warm:6.1f} s")


def cpu_seconds(command: list[str], **environment: str) -> float:
    before = os.times()
    subprocess.run(command, env=os.environ | environment, check=True, capture_output=True)
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def rates(game: str, options: dict[str, Any], size: float) -> tuple[float, float]:
    """Rounds a second, of the reference engine and of the kernel."""
    player = kernel.Kernel(find_rules(game, options), STOP_AFTER)
    player.warm()
    mean_rounds = run_kernel(player, 200).rounds / 200
    few, many = (math.ceil(rounds * size / mean_rounds) for rounds in (5000, 2_000_000))
    few = max(few, 5)
    theirs, ours = best_of(
        2, partial(run_reference, game, options, few), partial(run_kernel, player, many)
    )
    check_equal(label(game, options), run_kernel(player, few), theirs)
    return theirs.rounds / theirs.seconds, ours.rounds / ours.seconds


def against_reference(size: float) -> None:
    seats = (2, 3, 4, 8) if size < 1 else range(2, 9)
    print("\nAgainst the reference engine: one core, times as many rounds a second, by players")
    print(f"{'rules':28}{'reference, 2 players':>22}" + "".join(f"{n:8}" for n in seats))
    rules: list[tuple[str, dict[str, Any]]] = [(name, {}) for name in PRESETS]
    rules += [("classic", options) for options in HOUSE_RULES]
    for game, options in rules:
        measured = [rates(game, options | {"players": players}, size) for players in seats]
        ratios = "".join(f"{ours / theirs:7,.0f}x" for theirs, ours in measured)
        print(f"{label(game, options):28}{measured[0][0]:13,.0f} rounds/s{ratios}")


def on_two_cores(size: float) -> None:
    games = round(10_000_000 * size)
    print(f"\nOn two cores, by the clock: warcards.simulate of {games:,} games of classic")

    def simulate(workers: int) -> float:
        summary = simulation.simulate("classic", games=games, seed=SEED, workers=workers)
        return float(summary.to_dict()["seconds"])

    one, two = best_of(7, partial(simulate, 1), partial(simulate, 2))
    print(f"one worker {games / one:,.0f} games/s, two {games / two:,.0f}: {one / two:.2f}x")

    ranks = 4 if size >= 1 else 3
    deck = {"numbered": ranks, "suits": 4, "hostages": 0, "pickup": "last-first", "deal": "all"}
    enumeration.enumerate("classic", options=deck | {"numbered": 2}, workers=2)  # compiles
    start = time.perf_counter()
    deals = enumeration.enumerate("classic", options=deck, workers=2).to_dict()["deals"]
    print(f"all {deals:,} deals of {ranks} x 4 cards: {time.perf_counter() - start:.1f} s")


PARTS = {
    "c": against_c,
    "special": special_cards,
    "first": first_answer,
    "reference": against_reference,
    "cores": on_two_cores,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--quick", action="store_true", help="a tenth of the games")
    arguments = parser.parse_args()
    processor = os.environ.get("NUMBA_CPU_NAME") or binding.get_host_cpu_name()
    print(f"Python {sys.version.split()[0]}, Numba {numba.__version__}, compiled for {processor}")
    kernel.Kernel(find_rules("classic")).warm()
    for name, part in PARTS.items():
        if arguments.only in (None, name):
            part(0.1 if arguments.quick else 1)


if __name__ == "__main__":
    main()
