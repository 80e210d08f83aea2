"""The words of the coach, the pictures, the events and the arena, which load only when needed."""

import subprocess
import sys
from string import Formatter

import pytest

from scala40._words.english import arena as english_arena
from scala40._words.english import events as english_events
from scala40._words.english import pictures as english_pictures
from scala40._words.italian import arena as italian_arena
from scala40._words.italian import events as italian_events
from scala40._words.italian import pictures as italian_pictures


@pytest.mark.parametrize(
    ("english", "italian"),
    [
        (english_arena.FAILURES, italian_arena.FAILURES),
        (english_events.SENTENCES, italian_events.SENTENCES),
        (english_pictures.LABELS, italian_pictures.LABELS),
    ],
)
def test_both_languages_tell_the_same_facts(english, italian):
    def facts(sentences):
        return {
            key: {name for _, name, _, _ in Formatter().parse(text) if name is not None}
            for key, text in sentences.items()
        }

    assert facts(english) == facts(italian)


def test_importing_the_library_loads_none_of_them():
    script = "import sys, scala40; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    topics = {name.rpartition(".")[2] for name in loaded if name.startswith("scala40._words.")}
    assert "cards" in topics
    assert not topics & {"arena", "coach", "events", "pictures"}
