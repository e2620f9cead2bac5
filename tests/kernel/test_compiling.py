"""Other processors than this one, and the disk cache."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from llvmlite import binding

import warcards
from warcards.lab import warming
from warcards.lab.kernel.vectors import shuffle_instruction

HERE = Path(__file__).parent
X86 = platform.machine().lower() in ("x86_64", "amd64")


def python(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | environment,
        cwd=HERE.parents[1],
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "feature",
    [
        pytest.param("", id="portable"),
        "ssse3",
        "avx2",
    ],
)
@pytest.mark.full
def test_the_same_games_with_fewer_instructions(feature):
    if feature and not (X86 and binding.get_host_cpu_features()[feature]):
        pytest.skip(f"this processor has no {feature}")
    chosen = "vectors or (random_rules and windows and not more) or streaks_agree or baseline_c"
    python(
        *("-m", "pytest", "-p", "no:cacheprovider", "-k", chosen),
        *(HERE / "test_equal.py", HERE / "test_calls.py"),
        NUMBA_CPU_NAME="generic",
        NUMBA_CPU_FEATURES=f"+ssse3,+{feature}" if feature else "",
    )


@pytest.mark.parametrize(
    ("triple", "features", "instruction"),
    [
        ("x86_64-pc-windows-msvc", "+sse2,+ssse3", "pshufb"),
        ("aarch64-unknown-linux-gnu", "", "tbl"),
        ("arm64-apple-darwin24.0.0", "", "tbl"),
    ],
)
def test_the_byte_shuffle_is_one_instruction_where_there_is_one(triple, features, instruction):
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    try:
        machine = binding.Target.from_triple(triple).create_target_machine(features=features)
    except RuntimeError:
        pytest.skip(f"this LLVM cannot compile for {triple}")
    call = f"<16 x i8> @{shuffle_instruction(triple, features)}(<16 x i8> %a, <16 x i8> %b)"
    module = binding.parse_assembly(f"""
        declare {call}
        define <16 x i8> @f(<16 x i8> %a, <16 x i8> %b) {{
            %c = call {call}
            ret <16 x i8> %c
        }}""")
    module.triple, module.data_layout = triple, str(machine.target_data)
    assert f"\t{instruction}" in machine.emit_assembly(module)


def test_other_processors_get_the_portable_shuffle():
    assert shuffle_instruction("x86_64-unknown-linux-gnu", "+sse2,-ssse3") is None
    assert shuffle_instruction("powerpc64le-unknown-linux-gnu", "") is None


SEEDS = """
from warcards.lab.kernel import batch_seeds, chance
batch_seeds(1, 0, 1)
print("loaded" if chance.fill_seeds.stats.cache_hits else "compiled")
"""


@pytest.fixture
def install(tmp_path):
    """A copy of the package, and a way to see whether a new process finds its cache."""
    package = tmp_path / "warcards"
    source = Path(warcards.__file__).parent
    shutil.copytree(source, package, ignore=shutil.ignore_patterns("__pycache__", "web"))

    def start():
        home = str(tmp_path / "home")
        folders = {"HOME": home, "XDG_CACHE_HOME": home, "NUMBA_CACHE_DIR": ""}
        return python("-c", SEEDS, PYTHONPATH=str(tmp_path), **folders).strip()

    return package / "lab" / "kernel", start


def test_an_edit_to_any_file_of_the_kernel_is_noticed(install):
    folder, start = install
    assert [start(), start()] == ["compiled", "loaded"]
    with (folder / "pot.py").open("a") as file:
        file.write("# edited\n")
    assert start() == "compiled"


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
@pytest.mark.full
def test_a_damaged_cache_is_compiled_again(install, kind):
    folder, start = install
    start()
    (path,) = (folder / "__pycache__").glob(f"*.{kind}")
    whole = path.read_bytes()
    middle = len(whole) // 2
    for damaged in (b"", whole[:middle] + bytes(40) + whole[middle + 40 :]):
        path.write_bytes(damaged)
        assert start() == "compiled"
    assert start() == "loaded"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not name its cache folder so")
@pytest.mark.full
def test_an_install_that_cannot_be_written_to(install, tmp_path):
    folder, start = install
    (folder / "__pycache__").touch()  # A file in the folder's place stops even the administrator.
    assert [start(), start()] == ["compiled", "loaded"]
    shutil.rmtree(tmp_path / "home")
    (tmp_path / "home").touch()
    assert [start(), start()] == ["compiled", "compiled"]


def test_warming_goes_on_in_the_background_and_then_says_that_it_is_done(monkeypatch):
    monkeypatch.setattr(warming, "_started", [])
    warming.warm_in_background()
    warming.warm_in_background()
    [process] = warming._started
    assert warming.is_warming()
    assert process.wait(timeout=900) == 0
    assert not warming.is_warming()
