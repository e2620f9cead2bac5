"""Random flip rules, and the kernel's games in the form of the reference engine's."""

import random

import warcards
from warcards.games.catalogue import GAMES, find_rules
from warcards.games.flip.rules import Flip
from warcards.lab import kernel

FLIP_GAMES = sorted(name for name, game in GAMES.items() if issubclass(game, Flip))
PICKUPS = (
    *("winner-first", "loser-first", "seat-order", "as-played"),
    *("last-first", "high-first", "low-first", "random"),
)


def kernel_for(game="classic", stop_after=None, **options):
    return kernel.Kernel(find_rules(game, options), stop_after)


def random_options(chance, windows, special=False):
    """Options that the rules allow: for windows, or for any number of players."""
    while True:
        options = _any_options(chance, windows)
        if special:
            options |= _special_cards(chance, options)
        try:
            if kernel_for(**options).has_windows == windows:
                return options
        except warcards.WarError:
            continue


def _any_options(chance, windows):
    pick = chance.choice
    players = 2 if windows else chance.randint(2, 8)
    bury = chance.random() < 0.1
    numbered = pick([None] * 12 + [1, 3, 7, 20, 140, 200])
    ranks = range(1, max(numbered, 2) + 1) if numbered else range(2, 15)
    return {
        "players": players,
        "ranks": pick([1, 2, 3, 3, 4, 5, 6, 9, 13]),
        "suits": chance.randint(1, 4),
        "numbered": numbered,
        "decks": pick([1, 1, 1, 1, 2, 3, 8]),
        "jokers": players if bury else pick([0, 0, 0, 1, 2, 8]),
        "bury_jokers": bury,
        "deal": pick(["even", "all"]),
        "ranking": pick(
            ["ace-high", "two-high", "ace-low", "reversed", chance.sample(ranks, len(ranks))]
        ),
        "joker": pick(["high", "low", "war"]),
        "upset": chance.random() < 0.25,
        "attack": pick(["card", "card", "sum", "difference", "product"]),
        "hostages": pick([0, 0, 1, 1, 2, 3, 5, 6, 7, 12, "rank"]),
        "repeat_hostages": pick([None] * 4 + [0, 1, 4, "rank"]),
        "fighters": pick(["all", "tied"]),
        "short": pick(["lose", "last-card", "draw", "equalise"]),
        "pickup": chance.choices(PICKUPS, k=pick([1, 1, players])),
        "goal": pick(["all", "all", "avoid-all", "shed", "survive", "most", "wars"]),
        "wars_to_win": pick([1, 3, 20]),
        "won": pick(["under", "under", "under", "shuffled"]),
        "round_limit": pick([None] * 5 + [1, 2, 9, 40]),
    }


def _special_cards(chance, options):
    ranks = list(range(15 - options["ranks"], 15))
    without = chance.sample(ranks, chance.randrange(len(ranks)) // 2)
    named = [rank for rank in ranks if rank not in without] + [0] * bool(options["jokers"])

    def some():
        return chance.sample(named, min(chance.randint(1, 2), len(named)))

    every = {
        "beats": {rank: some() for rank in some()},
        "war_cards": some()[:1],
        "reverse_cards": some(),
        "tie_within": chance.randint(1, 3),
        "trumps": chance.choice("SHDC"[: options["suits"]]),
        "ties": chance.choice(["suits", "home"]),
        "underdog": some(),
        "ransom": chance.choice([1, 2, 12]),
        "bounty": {rank: chance.choice([-12, -2, -1, 1, 3, 12]) for rank in some()},
        chance.choice(["hostages", "repeat_hostages"]): "pips",
    }
    chosen = chance.sample(sorted(every), chance.choice([1, 1, 2, 3, 6]))
    return {"numbered": None, "attack": "card", "ranking": "two-high", "without": without} | {
        name: every[name] for name in chosen
    }


def as_result(games, game):
    """One of the kernel's games, with the keys of `Result.to_dict` that it has."""
    outcome = kernel.OUTCOMES[games.outcome[game]]
    winners = [seat + 1 for seat in range(8) if games.winners[game] >> seat & 1]
    result = {"outcome": outcome, "winners": winners}
    if outcome == "endless":
        cycle = {"start": games.cycle_start[game], "length": games.cycle_length[game]}
        return result | {"cycle": cycle}
    counts = {"rounds": games.rounds[game], "wars": games.wars[game]}
    return result | counts | {"cards": games.cards[game].tolist()}


def assert_as_reference(games, game, options, **how):
    ours = as_result(games, game)
    seed = int(games.seeds[game])
    theirs = warcards.run("classic", seed=seed, options=options, **how).to_dict()
    assert ours == {key: theirs.get(key) for key in ours}, (options, seed, how)


def is_quick_to_prove(options, most_cards):
    """With chance, a game that never ends would be played for a million rounds."""
    player = kernel_for(**options)
    may_stall = options.get("ties") == "home" or "bounty" in options or "ransom" in options
    if may_stall:
        return len(player.deck) <= 12 and not player.has_chance
    return len(player.deck) <= most_cards


def check_random_rules(number, windows, special):
    """Hold a batch under random rules to the reference. Returns the outcomes that were checked."""
    chance = random.Random(f"{number} {windows}")
    options = random_options(chance, windows, special)
    if number % 5 == 0:  # Few other rules have endless games.
        options |= {"pickup": "seat-order", "won": "under", "round_limit": None, "goal": "all"}
    # The reference is slow, so it proves cycles only in small decks, and takes few long games.
    small = is_quick_to_prove(options, most_cards=24)
    stop_after = None if small else chance.choice([50, 200, 600])
    games = kernel_for(stop_after=stop_after, **options).play_batch(number, 3, 40)
    outcomes, allowance = set(), 500
    # Endless games are rare, so they come first.
    for game in sorted(range(len(games)), key=lambda game: games.outcome[game] != kernel.ENDLESS):
        if games.rounds[game] <= allowance:
            assert_as_reference(games, game, options, stop_after=stop_after)
            allowance -= games.rounds[game]
            outcomes.add(kernel.OUTCOMES[games.outcome[game]])
    return outcomes
