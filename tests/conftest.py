import gc
import os
from contextlib import ExitStack

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from companion.locales.catalogue import Catalogue
from companion.store import Store
from tests.support.browser import Devices, launch
from tests.support.client import PATIENCE_S
from tests.support.compiled_once import share_route_builders, share_static_files
from tests.support.servers import ProcessServer, ThreadServer
from tests.support.tags import TILES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
expect.set_options(timeout=PATIENCE_S * 1000)


def pytest_xdist_auto_num_workers():
    """Gives two workers more than there are cores, as a test spends some of its time waiting."""
    return os.cpu_count() + 2


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Spares the garbage collector from going through every module and test, again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.fixture(scope="session", autouse=True)
def _compiled_once():
    with pytest.MonkeyPatch.context() as monkeypatch:
        share_route_builders(monkeypatch)
        share_static_files(monkeypatch)
        yield


@pytest.fixture
def store(tmp_path):
    """A data folder with the box of tiles enrolled."""
    with Store(tmp_path / "data") as store:
        store.tiles.enrol(TILES)
        yield store


@pytest.fixture(scope="session")
def catalogue():
    """The languages that `server` offers."""
    return Catalogue()


@pytest.fixture
def server(store, catalogue):
    with ThreadServer(store, catalogue) as server:
        yield server


@pytest.fixture
def serve(store):
    """Starts `tictactable serve` on that folder, with further arguments."""
    with ExitStack() as running:
        yield lambda *arguments: running.enter_context(ProcessServer(store.folder, *arguments))


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def devices(browser):
    devices = Devices(browser)
    yield devices
    devices.close()
    assert devices.errors == []


@pytest.fixture
def clock(server):
    """Stops the server's monotonic clock. A test moves it through `now`, in seconds."""
    server.clock.now = 1000.0
    return server.clock
