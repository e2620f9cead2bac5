"""The deals of docs/records.json, on the readable engine."""

import json
from collections import Counter
from pathlib import Path

import pytest

import warcards

RECORDS = json.loads((Path(__file__).parents[2] / "docs" / "records.json").read_bytes())


@pytest.mark.parametrize("record", RECORDS, ids="{0[pickup]} {0[ranks]} {0[outcome]}".format)
def test_a_record_is_an_even_deal_that_plays_as_stated(record):
    ranks, (first, second) = record["ranks"], record["piles"]
    assert len(first) == len(second)
    assert Counter(first + second) == dict.fromkeys(range(1, ranks + 1), 4)
    options = {"hostages": 0, "numbered": ranks, "pickup": record["pickup"]}
    result = warcards.run("classic", options=options, piles=record["piles"]).to_dict()
    stated = "cycle" if record["outcome"] == "endless" else "rounds"
    assert (result["outcome"], result[stated]) == (record["outcome"], record[stated])
