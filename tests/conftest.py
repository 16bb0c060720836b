import os
import shutil

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def no_real_data(tmp_path, monkeypatch):
    monkeypatch.setenv("INKEEPER_DATA", str(tmp_path / "default-data"))
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)


@pytest.fixture(scope="session")
def needs():
    """Returns what was found. What is missing skips the test, except in CI, which must have everything."""

    def need(name, found=False):
        found = shutil.which(name) if found is False else found
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return found

    return need
