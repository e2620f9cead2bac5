import ast
import json
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt

NOTEBOOK = Path(__file__).parents[2] / "examples" / "aces.ipynb"


def shown_by(cell, names):
    """Run a cell as Jupyter does, and give the value of its last line."""
    *lines, last = ast.parse("".join(cell["source"])).body
    exec(compile(ast.Module(lines, []), NOTEBOOK, "exec"), names)
    return eval(compile(ast.Expression(last.value), NOTEBOOK, "eval"), names)


def test_the_notebook_goes_from_a_question_to_a_plot():
    matplotlib.use("agg")
    cells, names = json.loads(NOTEBOOK.read_bytes())["cells"], {}
    report, table, _, skill = (shown_by(one, names) for one in cells if one["cell_type"] == "code")
    assert "classic: 100,000 games" in repr(report)
    assert table["mean"].is_monotonic_increasing and len(table) == 5
    assert [bar.get_height() for bar in names["axes"].patches] == list(100 * table["mean"])
    assert skill["high-first/random"] > skill["random"]
    plt.close("all")
