import os
import shutil
from contextlib import ExitStack

import pytest

from .serving import PATIENCE, Client, Server

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    # The address bar's pop-ups cost a second for each window. This replaces Playwright's own
    # list, so the features that would go to the network or hold back input are named again.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that do not kill it. Its bots move at once."""
    server = Server(tmp_path_factory.mktemp("web_table")).start()
    yield server
    server.kill()
    assert server.log.read_text() == ""


@pytest.fixture
def own_server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


@pytest.fixture
def join(server):
    with ExitStack() as sockets:

        def join(table, token=None, lang="en", at=server):
            return Client(sockets.enter_context(at.socket()), table, token, lang)

        yield join


# Playwright runs an event loop for as long as it lives, so it must not outlive its module.
@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        give_up = pytest.fail if "SCALA40_REQUIRE_BROWSER" in os.environ else pytest.skip
        give_up("the browser tests need chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Open a page as a person with a browser of their own."""
    from .pages import Player

    players = []

    def visit(url, token=None, **options):
        players.append(Player(browser, url, token, **options))
        return players[-1]

    yield visit
    for player in players:
        player.page.context.close()
    for player in players:
        assert player.faults == []
