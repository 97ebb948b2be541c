from collections import deque

Place = tuple[int, int]
STEPS: dict[str, Place] = {"E": (1, 0), "S": (0, 1), "N": (0, -1), "W": (-1, 0)}
tiles: dict[Place, str] = {}


def neighbour(place: Place, way: str) -> Place:
    return (place[0] + STEPS[way][0], place[1] + STEPS[way][1])


def remember(here: Place, view: str) -> None:
    for index, letter in enumerate(view):
        tiles[here[0] + index % 5 - 2, here[1] + index // 5 - 2] = letter


def first_step(here: Place, goal: str) -> str:
    """Towards the nearest goal, or "" if there is no way. The goal "?" is unseen ground."""
    first: dict[Place, str] = {here: ""}
    queue: deque[Place] = deque([here])
    while queue:
        place = queue.popleft()
        for way in STEPS:
            near = neighbour(place, way)
            letter = tiles.get(near, "?")
            if near in first or letter == "#":
                continue
            first[near] = first[place] or way
            if letter == goal:
                return first[near]
            if letter != "?":
                queue.append(near)
    return ""


while True:
    x, y, missing, under, spotted, view = input().split()
    here = (int(x), int(y))
    if view != "-":
        remember(here, view)
    tiles[here] = under
    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    elif view == "-":
        print("LOOK")
    else:
        goal = "S" if missing == "0" else "G"
        print("MOVE", first_step(here, goal) or first_step(here, "?") or "N")
