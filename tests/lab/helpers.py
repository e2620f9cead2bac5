import csv
import io
import shlex

from cli.helpers import war


def totals(answer):
    return {key: value for key, value in answer.to_dict().items() if key != "seconds"}


def rows_of(ask, *subject, **how):
    """What a study writes to its CSV file."""
    file = io.StringIO()
    ask(*subject, csv=file, **how)
    return list(csv.DictReader(io.StringIO(file.getvalue())))


def replayed(example):
    """The result of the command that a report prints."""
    return war(*shlex.split(example["command"])[1:], "--json").json
