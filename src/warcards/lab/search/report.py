"""A search as plain text."""

from collections.abc import Iterator

from ..reports.formatting import Facts, counted, duration
from ..reports.text import examples


def paragraphs(facts: Facts) -> Iterator[str]:
    work = counted(facts["deals"], "deal") + " played"
    if facts["positions"]:
        work += f" and {facts['positions']:,} rounds taken back"
    times = f"{duration(facts['seconds'])} ({facts['cpu_seconds']:,.1f} s of processor time)"
    yield f"{facts['label']}: a search with the seed {facts['seed']}\n{work}, in {times}"
    if facts["target"] == "longest":
        yield "\n".join(
            f"{counted(find['rounds'], 'round')}, after {duration(find['seconds'])}, "
            f"{'as given' if find['method'] == 'given' else 'by ' + find['method']}:\n"
            f"  {find['command']}"
            for find in facts["finds"]
        )
        if facts["finds"]:
            yield f"The longest game is the last of these: {counted(facts['longest'], 'round')}."
    elif not facts["endless_game"]:
        yield "No endless deal was found, which does not prove that there is none."
    if facts["target"] == "longest" or facts["endless_game"]:
        facts["longest_game"] = None
    yield examples(facts)
    if not facts["checked"]:
        yield (
            "There was no time for the reference engine to check the best of these games. "
            "Its command does that."
        )
    elif facts["finds"] or facts["endless_game"]:
        yield "The reference engine has checked the best of these games."
