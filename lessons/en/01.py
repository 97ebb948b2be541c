while True:
    x, y, missing, under, spotted, view = input().split()
    if under == "S":
        print("EXIT")
    else:
        print("MOVE E")
