"""A person at the page."""

import math
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from .serving import PATIENCE

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
SMALL = PHONE | {"viewport": {"width": 375, "height": 667}}
SIDEWAYS = PHONE | {"viewport": {"width": 667, "height": 375}}

KEEP_FRAMES = """
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      sessionStorage.frames = (sessionStorage.frames ?? "") + data + "\\n";
    });
  }
};
"""


class Player:
    def __init__(self, browser, url, token=None, *, keep_frames=False, **options):
        options = {"locale": "en-GB", "reduced_motion": "reduce", **options}
        # In a stock Firefox, Playwright's taps do nothing.
        self.touch = options.get("has_touch") and browser.browser_type.name != "firefox"
        self.page = page = browser.new_context(**options).new_page()
        #: Script errors, and requests to other hosts.
        self.faults = []
        self.host = urlsplit(url).netloc
        self._pressed = (0, 0), 0
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", self._note_error)
        page.on("request", self._check_host)
        if token:
            page.add_init_script(f"if (location.host) localStorage.token = '{token}'")
        if keep_frames:
            page.add_init_script(KEEP_FRAMES)
        page.goto(url)

    @property
    def frames(self):
        """Every message from the server, as it came."""
        return self.page.evaluate("() => sessionStorage.frames").splitlines()

    def _note_error(self, error):
        if "establish a connection" not in error.message:  # Firefox, while the server is down
            self.faults.append(error.stack)

    def _check_host(self, request):
        if urlsplit(request.url).netloc != self.host:
            self.faults.append(request.url)

    def sees(self, selector):
        return expect(self.page.locator(selector))

    def press(self, selector):
        self._aim(selector)
        self._tap(selector)
        self._pressed = self._pressed[0], time.monotonic()

    def double_tap(self, selector):
        """Two taps on one spot, with time for the server to answer the first."""
        spot = self._aim(selector)
        tap = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        # A busy machine can take too long over the pair, so the page is told that it took 0.2 s.
        self.page.evaluate("""() => {
          const first = performance.now();
          let clicks = 0;
          Object.defineProperty(MouseEvent.prototype, "timeStamp", {
            configurable: true,
            get() { return (this.stamp ??= first + 200 * clicks++); },
          });
        }""")
        tap(*spot)
        self.page.wait_for_timeout(200)
        tap(*spot)
        self.page.wait_for_timeout(200)
        self.page.evaluate("() => delete MouseEvent.prototype.timeStamp")
        self._pressed = spot, time.monotonic()

    def select(self, cards):
        for card in cards.split():
            # The corner is the part of a card that its neighbour never covers.
            corner = {"x": 12, "y": 20}
            unselected = f'#hand [data-card="{card}"][aria-pressed="false"]'
            self._aim(unselected, corner)
            self._tap(unselected, position=corner)

    def move(self, selector):
        """Press something that makes a move, and wait until the page shows it."""
        step = self.page.get_attribute("#table", "data-step")
        self.press(selector)
        self.sees("#table").not_to_have_attribute("data-step", step)

    def discard(self, card):
        self.select(card)
        self.move("#discard")

    def resign(self):
        for button in "#show-menu", "#resign", "#agree":
            self.press(button)

    def wait_for_turn(self):
        self.sees("#stock.ready").to_be_visible()

    def drag(self, card, onto):
        source = self.page.locator(f'#hand [data-card="{card}"]').first
        corner = {"x": 12, "y": 20}
        source.drag_to(self.page.locator(onto), source_position=corner, target_position=corner)

    def cards(self, selector="#hand"):
        found = self.page.locator(f"{selector} [data-card]")
        return " ".join(found.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    def box(self, selector):
        return self.page.locator(selector).first.bounding_box()

    def _aim(self, selector, offset=None):
        """Find the spot to press, and wait if the page would take that for a double tap."""
        target = self.page.locator(selector).first
        target.wait_for()
        box = target.evaluate("""node => {
          node.scrollIntoView({ block: "nearest" });
          return node.getBoundingClientRect().toJSON();
        }""")
        offset = offset or {"x": box["width"] / 2, "y": box["height"] / 2}
        spot = box["x"] + offset["x"], box["y"] + offset["y"]
        last_spot, last_time = self._pressed
        if math.dist(spot, last_spot) < 40:
            time.sleep(max(0, last_time + 0.55 - time.monotonic()))
        self._pressed = spot, last_time
        return spot

    def _tap(self, selector, **options):
        target = self.page.locator(selector).first
        (target.tap if self.touch else target.click)(**options)
