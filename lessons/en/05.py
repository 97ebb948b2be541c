LETTER: dict[str, int] = {"E": 13, "S": 17, "N": 7, "W": 11}
OPPOSITE: dict[str, str] = {"E": "W", "S": "N", "N": "S", "W": "E"}


def distance(one: int, other: int) -> int:
    return abs(one // 5 - other // 5) + abs(one % 5 - other % 5)


back = ""
while True:
    x, y, missing, under, spotted, view = input().split()
    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    elif view == "-":
        print("LOOK")
    else:
        ways = [way for way in LETTER if view[LETTER[way]] != "#" and way != back]
        goal = "S" if missing == "0" else "G"
        if goal in view:
            ways.sort(key=lambda way: distance(LETTER[way], view.index(goal)))
        way = ways[0] if ways else back
        back = OPPOSITE[way]
        print("MOVE", way)
