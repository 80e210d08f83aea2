"""A transcript and a record with notes, written by hand as a player would."""

from scala40 import Game, Record, Rules, Transcript, Withdrawal

HAND = "2C 3C 4C 9D 9S JH QH KH 5S 5D 7H AC JK"
EVENING = (
    Transcript.new(3, Rules(limit=201), seat=0, hand=HAND, turned="9H")
    .see("take")
    .see("lay JH QH KH")
    .see("lay 9D 9H 9S")
    .see("discard 7H")
    .see("draw")
    .see("lay 2S 3S 4S 5S 6S 7S 8S")
    .see("lay 10C JC QC KC JK")
    .see("add 10H 0")
    .see("discard 2D", hands={2: "AD AD 2H 3H 4H 5H 6H 6H 8C 8C 9C KD KD"})
    .see("deal", hand=HAND, turned="KS")
    .see("draw")
    .see("discard 4D")
    .see(Withdrawal(2), hands={1: 80})
    .see("deal", hand=HAND, turned="2D")
    .see("draw", drawn="6S")
)
_LAST_CARD = Game.from_position(["2C 5S", "5D"], stock="9H", rest="pile", to_move=1, seed=0)
RESHUFFLED = Transcript(_LAST_CARD.view(None)).see("draw", turned="KS")
NOTED = (
    Record(Game.new(seed=7), names=["Nicolò D’Angelo", "#2; the 100% rival"])
    .noted("Friday at the club")
    .play("draw")
    .noted("round 2\n#1 on my list")
    .play("discard 2C")
    .noted("A slow start.")
)
HISTORIES = {"transcript": EVENING, "transcript-from-a-view": RESHUFFLED, "record-noted": NOTED}
