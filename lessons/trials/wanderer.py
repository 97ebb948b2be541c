"""A shortcut: it walks at random, and takes what it happens to step on."""

import random

random.seed(1)
while True:
    x, y, missing, under, spotted, view = input().split()
    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    else:
        print("MOVE", random.choice("NSEW"))
