"""Which installed plug-ins the offline app can take."""

import shutil
from pathlib import Path

from warcards.offline.building.plug_ins import copy_plug_ins

EXAMPLE = Path(__file__).parents[2] / "examples" / "beggar-my-neighbour" / "beggar_my_neighbour"


def install(folder, name, files, requires=(), game=None):
    """As pip would. Files that are not listed stand for an editable install."""
    info = folder / f"{name.replace('-', '_')}-1.0.dist-info"
    info.mkdir(parents=True)
    needs = "".join(f"Requires-Dist: {requirement}\n" for requirement in requires)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n{needs}")
    (info / "entry_points.txt").write_text(f"[warcards.games]\n{name} = {game}\n" if game else "")
    (info / "direct_url.json").write_text(str(folder))
    for file, content in files.items():
        (folder / file).write_text(content)
    listed = [*files, *(f"{info.name}/{file.name}" for file in info.iterdir())]
    (info / "RECORD").write_text("".join(f"{file},,\n" for file in listed))


def install_plug_ins(folder):
    """One that runs in a browser, one with compiled code, and one that loads only outside."""
    requires = ["warcards>=1.1", "Little.Helper", "pydantic", "absent", "numpy; extra == 'fast'"]
    install(folder, "beggar-my-neighbour", {}, requires, "beggar_my_neighbour:BeggarMyNeighbour")
    shutil.copytree(EXAMPLE, folder / EXAMPLE.name)
    install(folder, "little-helper", {"little_helper.py": ""})
    install(folder, "quick", {"quick.py": ""}, ["quick-core"], "quick:Game")
    install(folder, "quick-core", {"quick_core.abi3.so": ""})
    install(folder, "windowed", {"windowed.py": "import tkinter"}, game="windowed:Game")
    return folder


def test_pure_plug_ins_are_copied_with_what_they_need_and_the_others_named(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(install_plug_ins(tmp_path / "installed"))
    (tmp_path / "libraries" / "pydantic-2.14.4.dist-info").mkdir(parents=True)
    left_out = copy_plug_ins(tmp_path / "out", tmp_path / "libraries")
    assert left_out == {"quick": "quick-core has compiled code"}
    copied = tmp_path / "out" / "beggar-my-neighbour"
    assert {path.name for path in copied.iterdir() if path.suffix != ".dist-info"} == {
        "beggar_my_neighbour",
        "little_helper.py",
    }
    assert (copied / "beggar_my_neighbour" / "translations" / "cs.po").exists()
    assert not list(copied.rglob("direct_url.json"))
