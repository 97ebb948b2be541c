# A player for the maze. Try it with: laberinto arena FILE
#
# On each turn it reads one line, and answers with another.
#   It reads:   x y missing under spotted view
#   It answers: MOVE N, MOVE S, MOVE E, MOVE W, LOOK, PICKUP or EXIT
#
# x, y:    the steps east and south from where you started
# missing: the coins that you still need
# under:   what you stand on: O (nothing), G (gold) or S (an exit)
# spotted: 1 if the bot has just seen you, and otherwise 0
# view:    the 25 letters of your 5x5 square, at the start and after LOOK; otherwise -
#          They go row by row. You are the J at the centre, B is the bot and # is wall.
#
# To improve it: this player sees a coin, and walks past it.
# Make it go towards the coin, and then make it remember the map.

import random

# The row and the column of the view that each step leads to. You are at 2, 2.
STEPS: dict[str, tuple[int, int]] = {"N": (1, 2), "S": (3, 2), "E": (2, 3), "W": (2, 1)}


# A tile is safe if it is no wall, and the bot cannot reach it in one step.
def is_safe(view: str, row: int, column: int) -> bool:
    if "B" in view:
        bot_row, bot_column = divmod(view.index("B"), 5)
        if abs(bot_row - row) + abs(bot_column - column) <= 1:
            return False
    return view[5 * row + column] != "#"


random.seed(1)  # With a fixed seed, the games can be repeated.
while True:
    x, y, missing, under, spotted, view = input().split()
    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    elif view == "-":
        print("LOOK")
    else:
        # A safe step, at random. If there is none, any step.
        ways = [way for way, (row, column) in STEPS.items() if is_safe(view, row, column)]
        print("MOVE", random.choice(ways or list(STEPS)))
