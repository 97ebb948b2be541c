back = ""
while True:
    x, y, missing, under, spotted, view = input().split()
    if under == "G":
        print("PICKUP")
    elif under == "S" and missing == "0":
        print("EXIT")
    elif view == "-":
        print("LOOK")
    elif view[13] != "#" and back != "E":
        print("MOVE E")
        back = "W"
    elif view[17] != "#" and back != "S":
        print("MOVE S")
        back = "N"
    elif view[7] != "#" and back != "N":
        print("MOVE N")
        back = "S"
    else:
        print("MOVE W")
        back = "E"
