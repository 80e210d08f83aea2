"""The long check of transcripts against true games.

python dev.py run lint tools/compiled.py -m tests.match.long STATES
"""

import random
import sys
from collections import Counter

from scala40 import Record, Transcript, dumps, from_text, loads, to_text
from tests.against_model.positions import dense_position, random_deal
from tests.match.following import followed, same_for
from tests.match.stories import steps
from tests.match.test_hidden_hand import check_verdicts


def check_story(rng, counts):
    is_dealt = rng.random() < 0.1
    start = random_deal(rng) if is_dealt else dense_position(rng)
    story = list(steps(rng, start, 600 if is_dealt else 30))
    seat = rng.choice([None, *range(start.players)])
    for notes, game in followed(story, seat):
        assert notes.view == game.view(seat)
    record = Record(start, notes.moves)
    assert notes == record.transcript(seat) == loads(dumps(notes), Transcript)
    assert notes == from_text(to_text(notes), Transcript)
    ours, theirs = (each.transcript(seat) for each in same_for(seat, record, rng))
    assert (dumps(ours), to_text(ours)) == (dumps(theirs), to_text(theirs))
    counts.update(type(event).__name__ for event in notes.events_since())
    counts.update(states=len(story), stories=1, states_with_a_twin=len(ours.moves))


if __name__ == "__main__":
    rng, counts = random.Random(0), Counter()
    while counts["states"] < int(sys.argv[1]):
        check_story(rng, counts)
    print(dict(counts))
    print("(some hand allows it, accepted):", dict(check_verdicts(rng, int(sys.argv[1]) // 100)))
