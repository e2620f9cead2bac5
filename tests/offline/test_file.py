"""What reaches the browser's storage is always a whole database, with every acknowledged write."""

import subprocess
from pathlib import Path


def test_refused_writes_change_nothing_and_a_small_write_stores_few_blocks():
    done = subprocess.run(
        ["node", Path(__file__).with_name("write_at_random.mjs")], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "sound\n"), done.stderr[-3000:]
