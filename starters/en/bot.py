# A bot for the maze. Try it with: laberinto arena FILE --as bot
# Or play against it yourself: laberinto play --bot-program FILE
#
# On each turn it reads one line, and answers with another.
#   It reads:   x y 0 under 0 view
#   It answers: MOVE N, MOVE S, MOVE E, MOVE W or LOOK
#
# x, y: the steps east and south from where you started
# view: after LOOK, the 25 letters of your 5x5 square, row by row; otherwise -
#       You are the B at the centre, J is the player and # is wall.
#
# To improve it: this bot looks before every step, so it is slow.
# Make it take several steps in a row when it sees the player.

import random

random.seed(1)  # With a fixed seed, the games can be repeated.


# A step towards the player, or at random if there is none in view. You are in row 2, column 2.
def choose_heading(view: str) -> str:
    if "J" not in view:
        return random.choice("NSEW")
    row, column = divmod(view.index("J"), 5)
    if row != 2:
        return "N" if row < 2 else "S"
    return "W" if column < 2 else "E"


while True:
    x, y, _, under, _, view = input().split()
    if view == "-":
        print("LOOK")
    else:
        print("MOVE", choose_heading(view))
