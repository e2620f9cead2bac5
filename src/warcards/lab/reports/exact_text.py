"""Reports of exact answers as plain text, a paragraph at a time, made from their `to_dict()`."""

from collections.abc import Iterator

from .formatting import Facts, counted, duration, table
from .text import at_least, by_outcome, examples, percentiles


def house_edge(facts: Facts) -> Iterator[str]:
    shoe = counted(facts["decks"], "deck")
    yield f"{facts['label']}: the house's exact edge, from a full shoe of {shoe}"
    bets = facts["house_edge"].values()
    yield table([(bet["name"], bet["fraction"], f"{bet['percent']:.4f}%") for bet in bets], "<>")
    yield "The edge is the share of a bet, as first staked, that the house keeps."


def enumeration(facts: Facts) -> Iterator[str]:
    deals = facts["deals"]
    which = f"all {counted(deals, 'deal')}, exactly,"
    if not facts["complete"]:
        which = f"cut short, the first {deals:,} of {facts['all_deals']:,} deals (no fair sample),"
    yield f"{facts['label']}: {which} in {duration(facts['seconds'])}"
    if deals:
        counts = by_outcome(facts).items()
        yield table([(name, count, f"{count / deals:.4%}") for name, count in counts], "<>")
    if facts["percentiles"]:
        mean = f"{facts['mean_rounds_fraction']} = {facts['mean_rounds']:,.4f}"
        yield f"Mean rounds of the games won or drawn: {at_least(facts)}{mean}"
        yield percentiles(facts)
    yield _cycles(facts)
    yield examples(facts)


def _cycles(facts: Facts) -> str:
    if facts["cycles"] is None:
        return "There are too many distinct cycles to count."
    if not facts["cycles"]:
        return ""
    rows = [(int(rounds), count) for rounds, count in facts["cycles_by_length"].items()]
    lead = f"The endless deals lead into {counted(facts['cycles'], 'distinct cycle')}:"
    return f"{lead}\n{table([('Rounds', 'Cycles'), *rows], '>')}"


def chances(facts: Facts) -> Iterator[str]:
    size = f"{counted(facts['deals'], 'deal')} and {counted(facts['positions'], 'position')}"
    yield f"{facts['label']}: the Markov chain of {size}, solved in {duration(facts['seconds'])}"
    outcomes = by_outcome(facts["chances"]).items()
    yield table([(name, f"{chance:.8%}") for name, chance in outcomes], "<>")
    if facts["mean_rounds"] is not None:
        rows = [("Expected rounds", "mean_rounds"), ("Standard deviation", "sd_rounds")]
        lengths = table([(name, f"{facts[key]:,.8f}") for name, key in rows], "<>")
        yield f"Of the games won or drawn:\n{lengths}"
    yield percentiles(facts)
