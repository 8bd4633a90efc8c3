"""A starter bot for any game, in the line protocol. Copy it, and put your own idea in choose().

Try: twoply arena connect4 "run:python3 examples/bot.py" random
"""

import random
import sys
from dataclasses import dataclass, field
from typing import Dict, List


@dataclass
class Turn:
    """What the bot is told on each of its turns."""

    game: str = ""
    options: Dict[str, str] = field(default_factory=dict)
    seat: int = 0  # 0 moves first, and 1 second.
    history: List[str] = field(default_factory=list)
    board: List[List[str]] = field(default_factory=list)  # board[0][0] is the top left cell, and "." is empty.
    moves: List[str] = field(default_factory=list)  # The legal moves.
    milliseconds: int = 0  # The time for this move.


def choose(turn: Turn) -> str:
    """Returns one of turn.moves. This picks at random, but favours the middle of the list.

    Standard output is only for moves. To debug, use print(..., file=sys.stderr).
    """
    place = (random.random() + random.random() + random.random()) / 3
    return turn.moves[int(place * len(turn.moves))]


def main() -> None:
    # On Windows the default is another encoding, and a board's symbols need not be ASCII.
    sys.stdin.reconfigure(encoding="utf-8")
    sys.stdout.reconfigure(encoding="utf-8")
    turn = Turn()
    for line in sys.stdin:
        heading, *words = line.rstrip("\r\n").split(" ")
        if heading == "game":
            turn = Turn(game=words[0])
        elif heading == "option":
            turn.options[words[0]] = " ".join(words[1:])
        elif heading == "seat":
            turn.seat = int(words[0])
        elif heading == "history":
            turn.history = words
        elif heading == "board":
            turn.board = [row.split(",") if "," in row else list(row) for row in words]
        elif heading == "moves":
            turn.moves = words
        elif heading == "go":
            turn.milliseconds = int(words[0])
            # Without the flush, the move would wait in a buffer, and the bot would forfeit for giving no answer.
            print(choose(turn), flush=True)


if __name__ == "__main__":
    main()
