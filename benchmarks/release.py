"""Release 1.0, for the benchmarks that run it side by side with this checkout.

subprocess.run([sys.executable, "-c", "import warcards"], env=release.environment())
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import platformdirs

COMMIT = "63fbf7c"
CHECKOUT = Path(__file__).resolve().parent.parent


def source() -> Path:
    """The release's `src` folder. It is unpacked once, so its compiled kernel is kept too."""
    folder = platformdirs.user_cache_path("warcards", ensure_exists=True) / f"release-{COMMIT}"
    if not folder.exists():
        git = subprocess.run(["git", "archive", COMMIT, "src"], cwd=CHECKOUT, capture_output=True)
        if git.returncode:
            sys.exit(f"Cannot unpack release {COMMIT}. Run this in a full clone of the repository.")
        with tempfile.TemporaryDirectory(dir=folder.parent) as unpacked:
            with tarfile.open(fileobj=io.BytesIO(git.stdout)) as archive:
                archive.extractall(unpacked, filter="data")
            try:
                Path(unpacked, "src").rename(folder)
            except OSError:
                if not folder.exists():  # or else a run beside this one was first
                    raise
    return folder


def environment(src: Path | None = None) -> dict[str, str]:
    """For a subprocess that imports `warcards` from the release, or from another `src` folder."""
    return os.environ | {"PYTHONPATH": str(src or source())}
