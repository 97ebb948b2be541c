WAYS = ["E", "S", "N", "W"]
LETTERS = [13, 17, 7, 11]  # Where each way is in the view.

visits: dict[tuple[int, int], int] = {}


def distance(one, other):
    return abs(one // 5 - other // 5) + abs(one % 5 - other % 5)


def neighbours(place):
    """In the same order as WAYS."""
    x, y = place
    return [(x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)]


while True:
    x, y, missing, under, spotted, view = input().split()
    here = (int(x), int(y))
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
        visits[here] = visits.get(here, 0) + 1
        best = 0
        least = 9999
        for i in range(4):
            other = neighbours(here)[i]
            cost = 10 * visits.get(other, 0)
            if goal in view:
                cost += distance(LETTERS[i], view.index(goal))
            if view[LETTERS[i]] != "#" and cost < least:
                best = i
                least = cost
        print("MOVE", WAYS[best])
