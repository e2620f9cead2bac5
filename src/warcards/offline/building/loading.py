"""It takes the place of language/loading.py, which needs Babel: bigger than all the rest."""

import json
from pathlib import Path
from typing import Any

CATALOGUES = Path(__file__).with_name("catalogues")
Catalogue = dict


def load(code: str, folder: Path = CATALOGUES) -> Any:
    """The build has replaced the content of each `.po` file with JSON."""
    return json.loads((folder / f"{code}.po").read_bytes())
