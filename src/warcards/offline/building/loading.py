"""It takes the place of language/loading.py, which needs Babel: bigger than all the rest."""

import json
from pathlib import Path
from typing import Any

Catalogue = dict


def load(code: str) -> Any:
    return json.loads((Path(__file__).parent / "catalogues" / f"{code}.json").read_bytes())
