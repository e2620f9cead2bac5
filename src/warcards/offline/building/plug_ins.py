"""The installed plug-ins, copied for the browser with the libraries that they need."""

import importlib.util
import re
import shutil
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution, entry_points
from pathlib import Path

from ...games.own import ENTRY_POINTS

_COMPILED = {".so", ".pyd", ".dylib", ".dll"}


def copy_plug_ins(target: Path, libraries: Path) -> dict[str, str]:
    """Give each that is pure Python a folder in `target`. Return the others, with the reasons."""
    at_hand = {"warcards", *(_key(info.name) for info in libraries.glob("*.dist-info"))}
    left_out = {}
    for point in entry_points(group=ENTRY_POINTS):
        assert point.dist
        name = point.dist.name
        files: dict[Path, Path] = {}
        for needed in _with_requirements(point.dist, set(at_hand)):
            own = _files_of(needed) | (_files_in(point.module) if needed is point.dist else {})
            if any(_COMPILED & {*path.suffixes} for path in own):
                left_out[name] = f"{needed.name} has compiled code"
                break
            files |= own
        else:
            for path, source in files.items():
                (target / name / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, target / name / path)
    return left_out


def _key(text: str) -> str:
    """The project's name at the start of a requirement, or of a dist-info folder's name."""
    name = re.split(r"[^\w.-]|-[\d.]+[^-]*\.dist-info", text)[0]
    return re.sub(r"[-_.]+", "-", name).lower()


def _with_requirements(project: Distribution, seen: set[str]) -> list[Distribution]:
    found = [project]
    for requirement in project.requires or ():
        name = _key(requirement)
        if name not in seen and not re.search(r";.*\bextra\b", requirement):
            seen.add(name)
            with suppress(PackageNotFoundError):  # it is for another system
                found += _with_requirements(distribution(name), seen)
    return found


def _files_of(project: Distribution) -> dict[Path, Path]:
    """By their places in site-packages. The installer's notes hold paths of this machine."""
    unused = re.compile(r"^\.\.|__pycache__|__editable__|\.pth$|/RECORD$|/direct_url\.json$")
    files = (file for file in project.files or () if not unused.search(file.as_posix()))
    return {Path(file): Path(file.locate()) for file in files}


def _files_in(module: str) -> dict[Path, Path]:
    """Those of a module's package, which an editable install does not list."""
    spec = importlib.util.find_spec(module.partition(".")[0])
    if spec is None:
        return {}
    places = [Path(place) for place in spec.submodule_search_locations or [spec.origin or ""]]
    return {
        file.relative_to(place.parent): file
        for place in places
        for file in (place, *place.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    }
