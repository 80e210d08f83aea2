"""Fuzzes the loading of saved data and of rules files.

python dev.py run fuzz -m fuzz.loader -max_total_time=180
"""

import json
import random
import sys

import atheris

with atheris.instrument_imports(include=["scala40"]):
    from fuzz.choices import Choices
    from scala40 import FormatError, RulesError, to_dict
    from scala40._storage.rules_file import rules_in
    from tests.sheet.evenings import random_sheets
    from tests.storage.damage import damaged
    from tests.storage.histories import HISTORIES
    from tests.storage.samples import CLASSES, samples, walk
    from tests.storage.soundness import check_error, check_loading
    from tests.storage.test_events import EVENTS

RULES_FILES = (
    b'# ours\npreset = "club"\nlimit = 201\nreentry = yes\njoker-swap = "Set Aside"\n',
    b'{"preset": "club", "limit": null, "rounds": "3", "lone_ace_points": 1.0}',
)


def documents() -> list[dict[str, object]]:
    rng = random.Random(0)
    games = [game for _ in range(60) for game in walk(rng, 12)][::3]
    views = [game.view(rng.choice((game.to_move, game.to_move, 0, None))) for game in games]
    sheets = [board for _ in range(20) for board in random_sheets(rng)]
    named = [*samples().values(), *EVENTS, *[*HISTORIES.values()] * 4]
    return [to_dict(value) for value in (*named * 8, *games, *views, *sheets)]


DOCUMENTS = documents()


def try_one(data: bytes) -> None:
    choices = Choices(data)
    document, mode = choices.choice(DOCUMENTS), choices.randrange(8)
    cls = CLASSES[document["type"]]
    if mode == 0:
        try:
            rules_in(choices.spliced(choices.choice(RULES_FILES)))
        except (RulesError, FormatError) as error:
            check_error(error)
    elif mode == 1:
        check_loading(choices.spliced(json.dumps(document).encode()), cls, choices)
    else:
        check_loading(damaged(document, choices), cls, choices)


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], "-len_control=0", "-max_len=96", *sys.argv[1:]], try_one)
    atheris.Fuzz()
