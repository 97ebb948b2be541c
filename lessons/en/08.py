from collections import deque

Place = tuple[int, int]
STEPS: dict[str, Place] = {"E": (1, 0), "S": (0, 1), "N": (0, -1), "W": (-1, 0)}
tiles: dict[Place, str] = {}


def neighbour(place: Place, way: str) -> Place:
    return (place[0] + STEPS[way][0], place[1] + STEPS[way][1])


def remember(here: Place, view: str) -> set[Place]:
    """Copies the view to the map. Returns the bot's place, or nothing if it is out of view."""
    bot: set[Place] = set()
    for index, letter in enumerate(view):
        place = (here[0] + index % 5 - 2, here[1] + index // 5 - 2)
        if letter == "B":
            bot.add(place)
        else:
            tiles[place] = letter
    return bot


def widen(places: set[Place]) -> set[Place]:
    """Adds everything that is one step away."""
    nearby = {neighbour(place, way) for place in places for way in STEPS}
    return places | {place for place in nearby if tiles.get(place) != "#"}


def first_step(here: Place, goal: str, danger: set[Place]) -> str:
    """Towards the nearest goal, or "" if there is no way. The goal "?" is unseen ground."""
    first: dict[Place, str] = {here: ""}
    queue: deque[Place] = deque([here])
    while queue:
        place = queue.popleft()
        for way in STEPS:
            near = neighbour(place, way)
            letter = tiles.get(near, "?")
            if near in first or near in danger or letter == "#":
                continue
            first[near] = first[place] or way
            if letter == goal:
                return first[near]
            if letter != "?":
                queue.append(near)
    return ""


def choose_step(here: Place, goal: str, danger: set[Place]) -> str:
    """Goes to the goal. If it cannot, it explores, or else it steps aside."""
    return first_step(here, goal, danger) or first_step(here, "?", danger) or first_step(here, "O", danger)


turn = 0
bot: set[Place] = set()  # The places where the bot may be.
while True:
    x, y, missing, under, spotted, view = input().split()
    turn += 1
    here = (int(x), int(y))
    if view != "-":
        bot = remember(here, view)
    tiles[here] = under
    # The bot steps on even turns, after your move.
    if turn % 2 == 1 and turn > 1:
        bot = widen(bot) - {here}
    danger = widen(bot) if turn % 2 == 0 else bot
    way = choose_step(here, "S" if missing == "0" else "G", danger)
    must_look = not way or view == "-"

    if under == "S" and missing == "0":
        print("EXIT")
    elif here in danger:
        print("MOVE", way or "N")
    elif under == "G":
        print("PICKUP")
    elif must_look:
        print("LOOK")
    else:
        print("MOVE", way)
