"""The referee: the rules of a round. It imports nothing else of the library.

Read its files in this order. Marks such as T5b name rules in the rulebook.

1. `cards`, `hand`, `melds` and `finding`. Every meld is made once, with the cards that fit it.
2. `options`, `moves`, `table` and `turn`. A `Turn` holds all that decides whether a move is legal.
3. `candidates`, `packing`, `finishing` and `verdict`. A move that the cards allow is legal if
   `can_finish` is true after it. That one test serves `legal_moves`, `why_not` and `play`.
4. `seats`, `seen`, `piles`, `round`, `dealing` and `shuffle`. A `Round` holds no seed, and a view
   is the same round with its hidden cards face down.
5. `counting` and `hidden_hand`, which apply the same rules to a hand that is face down.
"""
