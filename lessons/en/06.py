Place = tuple[int, int]
STEPS: dict[str, Place] = {"E": (1, 0), "S": (0, 1), "N": (0, -1), "W": (-1, 0)}
LETTER: dict[str, int] = {"E": 13, "S": 17, "N": 7, "W": 11}
visits: dict[Place, int] = {}


def neighbour(place: Place, way: str) -> Place:
    return (place[0] + STEPS[way][0], place[1] + STEPS[way][1])


def distance(one: int, other: int) -> int:
    return abs(one // 5 - other // 5) + abs(one % 5 - other % 5)


while True:
    x, y, missing, under, spotted, view = input().split()
    here = (int(x), int(y))
    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    elif view == "-":
        print("LOOK")
    else:
        visits[here] = visits.get(here, 0) + 1
        ways = [way for way in LETTER if view[LETTER[way]] != "#"]
        goal = "S" if missing == "0" else "G"
        if goal in view:
            ways.sort(key=lambda way: distance(LETTER[way], view.index(goal)))
        # In a tie, min takes the first, which is the nearest to the goal.
        print("MOVE", min(ways, key=lambda way: visits.get(neighbour(here, way), 0)))
