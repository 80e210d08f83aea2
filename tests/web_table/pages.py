"""A person at the page."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from .serving import PATIENCE

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}


class Player:
    def __init__(self, browser, url, token=None, **options):
        options = {"locale": "en-GB", "reduced_motion": "reduce", **options}
        self.touch = options.get("has_touch", False)
        self.page = page = browser.new_context(**options).new_page()
        #: Every message from the server, as it came.
        self.frames = []
        #: Script errors, and requests to other hosts.
        self.faults = []
        self.host = urlsplit(url).netloc
        page.set_default_timeout(PATIENCE * 1000)
        page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("request", self._check_host)
        if token:
            page.add_init_script(f"localStorage.token = '{token}'")
        page.goto(url)

    def _keep(self, frame):
        self.frames.append(frame)

    def _check_host(self, request):
        if urlsplit(request.url).netloc != self.host:
            self.faults.append(request.url)

    def sees(self, selector):
        return expect(self.page.locator(selector))

    def press(self, selector, **options):
        target = self.page.locator(selector).first
        (target.tap if self.touch else target.click)(**options)

    def select(self, cards):
        for card in cards.split():
            # The corner is the part of a card that its neighbour never covers.
            unselected = f'#hand [data-card="{card}"][aria-pressed="false"]'
            self.press(unselected, position={"x": 12, "y": 20})

    def move(self, selector):
        """Press something that makes a move, and wait until the page shows it."""
        step = self.page.get_attribute("#table", "data-step")
        self.press(selector)
        self.sees("#table").not_to_have_attribute("data-step", step)

    def discard(self, card):
        self.select(card)
        self.move("#discard")

    def wait_for_turn(self):
        self.sees("#stock.ready").to_be_visible()

    def drag(self, card, onto):
        source = self.page.locator(f'#hand [data-card="{card}"]').first
        corner = {"x": 12, "y": 20}
        source.drag_to(self.page.locator(onto), source_position=corner, target_position=corner)

    def cards(self, selector="#hand"):
        found = self.page.locator(f"{selector} [data-card]")
        return " ".join(found.evaluate_all("cards => cards.map(card => card.dataset.card)"))
