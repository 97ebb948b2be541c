import sys

WAYS = ["E", "S", "N", "W"]
LETTERS = [13, 17, 7, 11]  # Where each way is in the view.

visits: dict[tuple[int, int], int] = {}
chart = {}


def distance(one, other):
    return abs(one // 5 - other // 5) + abs(one % 5 - other % 5)


def neighbours(place):
    """In the same order as WAYS."""
    x, y = place
    return [(x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)]


def place_of(i, here):
    return (here[0] + i % 5 - 2, here[1] + i // 5 - 2)


def draw():
    for place in chart:
        if chart[place] != "#":
            print(f"MARK {place[0]} {place[1]}", file=sys.stderr)


while True:
    x, y, missing, under, spotted, view = input().split()
    here = (int(x), int(y))
    goal = "G"
    if missing == "0":
        goal = "S"

    if view != "-":
        for i in range(25):
            chart[place_of(i, here)] = view[i]
    chart[here] = under  # In the view, your J hides what you stand on.
    draw()
    recalled = ""
    for i in range(25):
        recalled += chart.get(place_of(i, here), "?")
    must_look = "?" in [recalled[13], recalled[17], recalled[7], recalled[11]]

    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    elif must_look:
        print("LOOK")
    else:
        visits[here] = visits.get(here, 0) + 1
        best = 0
        least = 9999
        for i in range(4):
            other = neighbours(here)[i]
            cost = 10 * visits.get(other, 0)
            if goal in recalled:
                cost += distance(LETTERS[i], recalled.index(goal))
            if recalled[LETTERS[i]] != "#" and cost < least:
                best = i
                least = cost
        print("MOVE", WAYS[best])
