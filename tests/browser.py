"""A browser, for the tests of the web table and of the docs site."""

import os
import shutil

import pytest

PATIENCE = 120  # seconds; only a failing test waits this long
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
PREFERENCES = {"ui.prefersReducedMotion": 1}


def give_up(reason):
    (pytest.fail if "SCALA40_REQUIRE_BROWSER" in os.environ else pytest.skip)(reason)


# Playwright runs an event loop for as long as it lives, so it must not outlive its module.
@pytest.fixture(scope="module")
def browser():
    """Chromium, or with SCALA40_BROWSER=firefox a stock Firefox."""
    is_firefox = os.environ.get("SCALA40_BROWSER") == "firefox"
    names = ("firefox-esr", "firefox") if is_firefox else ("chromium", "chromium-browser")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up(f"the browser tests need {names[0]} on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        if is_firefox:
            browser = playwright.firefox.launch(
                channel="moz-firefox", executable_path=path, firefox_user_prefs=PREFERENCES
            )
        else:
            browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()
