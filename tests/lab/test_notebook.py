import os
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[2] / "examples" / "aces.ipynb"


def test_the_notebook_goes_from_a_question_to_a_plot(tmp_path):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    own_folders = dict.fromkeys(["IPYTHONDIR", "JUPYTER_RUNTIME_DIR"], str(tmp_path))
    NotebookClient(notebook, startup_timeout=300).execute(env=os.environ | own_folders)
    report, table, plot, skill = (cell.outputs[-1] for cell in notebook.cells if "outputs" in cell)
    assert "classic: 100,000 games" in report.data["text/plain"]
    assert "<table" in table.data["text/html"]
    assert "image/png" in plot.data
    assert "high-first/random" in skill.data["text/plain"]
