"""A shortcut: it never looks, and steps east and south in turn."""

way = "S"
while True:
    x, y, missing, under, spotted, view = input().split()
    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    else:
        way = "E" if way == "S" else "S"
        print("MOVE", way)
