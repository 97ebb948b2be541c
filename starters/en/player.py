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
#
# To improve it: this player walks blind. Make it use LOOK and remember the map.

import random

random.seed(1)  # With a fixed seed, the games can be repeated.
heading: str = "N"
before: tuple[str, str] = ("0", "0")

while True:
    x, y, missing, under, spotted, view = input().split()
    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    else:
        # It goes straight on. It turns if it has not moved, and sometimes for no reason.
        if (x, y) == before or random.random() < 0.3:
            heading = random.choice("NSEW")
        print("MOVE", heading)
    before = (x, y)
