from contextlib import ExitStack

import pytest

from tests.browser import browser  # noqa: F401

from .serving import Client, Server, new_token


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

        def join(table, token=None, lang="en", at=server, **options):
            return Client(sockets.enter_context(at.socket(**options)), table, token, lang)

        yield join


@pytest.fixture
def two(server, join):
    """Anna and Ben on the socket, at a table with this game."""

    def two(game, lang="en"):
        tokens = new_token(), new_token()
        table = server.set_table(game, ("Anna", tokens[0]), ("Ben", tokens[1]))
        return table, join(table, tokens[0], lang), join(table, tokens[1])

    return two


@pytest.fixture
def visit(browser):  # noqa: F811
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


@pytest.fixture
def sit_down(server, visit):
    """Anna at the page, in the first seat of this game. The others are easy bots, unless given."""

    def sit_down(game, *others, **options):
        token = new_token()
        table = server.set_table(game, ("Anna", token), *others or ["easy"] * (game.players - 1))
        anna = visit(f"{server.url}#{table}", token, **options)
        anna.sees("#table").to_be_visible()
        return table, anna

    return sit_down


@pytest.fixture
def with_ben(server, sit_down, visit):
    """Anna at her page, and Ben in the second seat at his phone."""
    from .pages import PHONE

    def with_ben(game, *others, **options):
        token = new_token()
        table, anna = sit_down(game, ("Ben", token), *others)
        ben = visit(f"{server.url}#{table}", token, **PHONE, **options)
        ben.sees("#table").to_be_visible()
        return table, anna, ben

    return with_ben
