import pytest


@pytest.fixture(autouse=True, scope="session")
def own_data_folder(tmp_path_factory):
    """No test may touch the real saved games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WARCARDS_DATA", str(tmp_path_factory.mktemp("data")))
        patch.setenv("WARCARDS_WARM", "0")  # or every server would compile the kernel
        yield
