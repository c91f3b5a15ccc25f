"""Version 1 of the trainer's progress, which named a hand but neither its move nor its table.

Its figures go to the move of `strip`, the table on which the trainer opens. They also stay under
their old keys, so whoever learnt another table's move gets their level back with one right answer.
"""

from game.coach.cells import COLUMNS
from game.coach.mastery import answer_key
from game.readers.versions import Plain

_MOVES = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}
# The chart of `strip` as version 1 asked it. It must not follow any later change.
_STRIP = {
    "HHHHHHHHHH": ("hard 5", "hard 6", "hard 7", "hard 8"),
    "HDDDDHHHHH": ("hard 9", "soft 17"),
    "DDDDDDDDHH": ("hard 10", "pairs 5"),
    "DDDDDDDDDH": ("hard 11",),
    "HHSSSHHHHH": ("hard 12",),
    "SSSSSHHHHH": ("hard 13", "hard 14"),
    "SSSSSHHHRH": ("hard 15",),
    "SSSSSHHRRR": ("hard 16",),
    "SSSSSSSSSS": ("hard 17", "hard 18", "hard 19", "hard 20", "soft 19", "soft 20", "pairs 10"),
    "HHHDDHHHHH": ("soft 13", "soft 14"),
    "HHDDDHHHHH": ("soft 15", "soft 16"),
    "SDDDDSSHHH": ("soft 18",),
    "PPPPPPHHHH": ("pairs 2", "pairs 3", "pairs 7"),
    "HHHPPHHHHH": ("pairs 4",),
    "PPPPPHHHHH": ("pairs 6",),
    "PPPPPPPPPP": ("pairs 8", "pairs A"),
    "PPPPPSPPSS": ("pairs 9",),
}


def with_moves(mastery: Plain) -> Plain:
    moves = {
        f"{row} v {column}": _MOVES[letter]
        for letters, rows in _STRIP.items()
        for row in rows
        for column, letter in zip(COLUMNS, letters, strict=True)
    }

    def keyed(old: Plain) -> Plain:
        return old | {answer_key(hand, moves[hand]): old[hand] for hand in old if hand in moves}

    return mastery | {name: keyed(mastery.get(name, {})) for name in ("levels", "right", "wrong")}
