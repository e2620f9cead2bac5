import shlex

from cli.helpers import war


def totals(answer):
    return {key: value for key, value in answer.to_dict().items() if key != "seconds"}


def replayed(example):
    """The result of the command that a report prints."""
    return war(*shlex.split(example["command"])[1:], "--json").json
