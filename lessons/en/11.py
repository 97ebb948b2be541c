WAYS = ["E", "S", "N", "W"]
LETTERS = [13, 17, 7, 11]  # Where each way is in the view.

visits: dict[tuple[int, int], int] = {}
chart = {}


def neighbours(place):
    """In the same order as WAYS."""
    x, y = place
    return [(x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)]


def place_of(i, here):
    return (here[0] + i % 5 - 2, here[1] + i // 5 - 2)


def measure(letter):
    """The steps from each place to the nearest such letter."""
    steps = {}
    queue = []
    for place in chart:
        if chart[place] == letter:
            steps[place] = 0
            queue.append(place)
    while len(queue) > 0:
        place = queue.pop(0)  # Take a place.
        for other in neighbours(place):  # Test each neighbour.
            if chart.get(other, "?") not in "#?" and other not in steps:
                steps[other] = steps[place] + 1
                queue.append(other)  # Queue it.
    return steps


def note_edge():
    """Puts "?" on each unseen place that touches known floor."""
    for place in list(chart):
        if chart[place] not in "#?":
            for other in neighbours(place):
                if other not in chart:
                    chart[other] = "?"


def widen(places):
    """Those places, and all that are one step from them."""
    zone = list(places)
    for place in places:
        for other in neighbours(place):
            if chart.get(other, "?") != "#":
                zone.append(other)
    return zone


def is_dead_end(place):
    walls = 0
    for other in neighbours(place):
        if chart.get(other, "?") == "#":
            walls += 1
    return walls == 3


bot: list[tuple[int, int]] = []  # Its place in the last view. Empty if it was not there.
while True:
    x, y, missing, under, spotted, view = input().split()
    here = (int(x), int(y))
    goal = "G"
    if missing == "0":
        goal = "S"

    if view != "-":
        bot = []
        for i in range(25):
            if view[i] == "B":
                bot.append(place_of(i, here))
            else:
                chart[place_of(i, here)] = view[i]
        note_edge()
    chart[here] = under  # In the view, your J hides what you stand on.
    recalled = ""
    for i in range(25):
        recalled += chart.get(place_of(i, here), "?")
    must_look = "?" in [recalled[13], recalled[17], recalled[7], recalled[11]]
    danger = widen(widen(bot))

    if under == "G" and here not in danger:
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    elif (must_look or spotted == "1") and view == "-" and here not in danger:
        print("LOOK")
    else:
        visits[here] = visits.get(here, 0) + 1
        steps = measure(goal)
        if here not in steps:
            steps = measure("?")
        best = 0
        least = 9999
        for i in range(4):
            other = neighbours(here)[i]
            cost = steps.get(other, 500 + visits.get(other, 0))
            if other in danger:
                cost += 2000
            if other in bot:
                cost += 2000
            if len(bot) > 0 and is_dead_end(other):
                cost += 1000
            if recalled[LETTERS[i]] != "#" and cost < least:
                best = i
                least = cost
        print("MOVE", WAYS[best])
