"""A right player that is written unlike the solutions.

It searches from its own place, goes round the danger, and looks only before a step onto unseen ground.
"""

from __future__ import annotations

# It uses only the ideas about the bot that are taught up to this lesson.
LESSON = 12
STEPS = {"N": -1j, "W": -1, "S": 1j, "E": 1}

tiles: dict[complex, str] = {}


def around(places: set[complex]) -> set[complex]:
    beside = {place + step for place in places for step in STEPS.values()}
    return places | {place for place in beside if tiles.get(place) != "#"}


def is_alcove(place: complex) -> bool:
    return len(around({place})) == 2


def first_step(here: complex, goal: str | None, banned: set[complex]) -> str:
    """Towards the nearest tile that holds `goal`. With None, that is an unseen one."""
    first = {here: ""}
    queue = [here]
    for place in queue:
        for way, step in STEPS.items():
            near = place + step
            if near in first or near in banned or tiles.get(near) == "#":
                continue
            first[near] = first[place] or way
            if tiles.get(near) == goal:
                return first[near]
            if near in tiles:
                queue.append(near)
    return ""


def safest_step(here: complex, zones: list[set[complex]]) -> str:
    ways = [way for way, step in STEPS.items() if tiles.get(here + step) != "#"]
    return min(ways, key=lambda way: sum(here + STEPS[way] in zone for zone in zones))


def play() -> None:
    bot: set[complex] = set()
    has_bot = False
    for turn in range(1, 10_000):
        x, y, missing, under, spotted, view = input().split()
        here = complex(int(x), int(y))
        goal = "S" if missing == "0" else "G"
        is_spotted = LESSON >= 10 and spotted == "1"
        has_bot = has_bot or is_spotted
        if view != "-":
            seen = {here + complex(i % 5 - 2, i // 5 - 2): tile for i, tile in enumerate(view)}
            bot = {place for place in seen if LESSON >= 10 and seen[place] == "B"}
            tiles.update({place: tiles.get(place, "O") if tile == "B" else tile for place, tile in seen.items()})
        tiles[here] = under

        danger = around(around(bot))
        traps = {place for place in around({here}) if LESSON >= 11 and bot and is_alcove(place)}
        way = (
            first_step(here, goal, danger | traps)
            or first_step(here, None, danger | traps)
            or safest_step(here, [bot, danger, danger, traps])
        )
        is_bot_still = LESSON >= 12 and has_bot and turn % 2 == 1
        should_look = here + STEPS[way] not in tiles or is_spotted or is_bot_still
        if under == goal == "S":
            print("EXIT")
        elif here not in danger and under == goal:
            print("PICKUP")
        elif here not in danger and should_look and view == "-":
            print("LOOK")
        else:
            print("MOVE", way)


play()
