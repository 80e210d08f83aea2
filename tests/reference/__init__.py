"""A slow, literal reading of the rulebook, to hold the library against.

It imports nothing from the library and shares none of its tricks. Cards are strings ("10H", "JK"),
melds are tuples of cards as they print, moves are their English notation, and hands are sorted.
In a named set the joker prints with its name: ("7C", "7S", "JK=7H").

basics   cards and options
melds    M1-M8
turn     T2-T7 and the refusals, from what one player can see
easier   an easier game, to show quickly that a taken card cannot be played
scoring  S1-S6, E4
sheet    a score sheet, as its lines
match    D1-D4, T1, E1-E4
solver   the solver's answers, by brute force
"""
