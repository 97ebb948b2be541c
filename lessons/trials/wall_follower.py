"""A shortcut: it keeps its right hand on a wall."""

CLOCKWISE = "ESWN"
LETTERS = [13, 17, 11, 7]

facing = 0
while True:
    x, y, missing, under, spotted, view = input().split()
    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    elif view == "-":
        print("LOOK")
    else:
        facing = (facing + 1) % 4
        while view[LETTERS[facing]] == "#":
            facing = (facing - 1) % 4
        print("MOVE", CLOCKWISE[facing])
