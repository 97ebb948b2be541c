WAYS = ["E", "S", "N", "W"]
LETTERS = [13, 17, 7, 11]  # Where each way is in the view.
OPPOSITES = ["W", "N", "S", "E"]


def distance(one, other):
    return abs(one // 5 - other // 5) + abs(one % 5 - other % 5)


back = ""
while True:
    x, y, missing, under, spotted, view = input().split()
    goal = "G"
    if missing == "0":
        goal = "S"

    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    elif view == "-":
        print("LOOK")
    else:
        best = 0
        least = 9999
        for i in range(4):
            cost = 0
            if goal in view:
                cost += distance(LETTERS[i], view.index(goal))
            if view[LETTERS[i]] != "#" and WAYS[i] != back and cost < least:
                best = i
                least = cost
        print("MOVE", WAYS[best])
        back = OPPOSITES[best]
