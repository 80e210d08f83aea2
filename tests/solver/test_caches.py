from scala40._melds.memo import Memo


def test_a_memo_never_outgrows_its_capacity():
    squares = Memo(lambda number: number * number, 10)
    for number in range(100):
        assert squares[number] == number * number
        assert len(squares) <= 11


def test_long_values_count_for_their_length():
    lists = Memo(lambda number: (number,) * 160, 110)
    for number in range(100):
        assert lists[number][0] == number
        assert len(lists) <= 11
