atras = ""
while True:
    x, y, faltan, suelo, visto, vista = input().split()
    if suelo == "G":
        print("LEVANTAR")
    elif suelo == "S" and faltan == "0":
        print("SALIR")
    elif vista == "-":
        print("MIRAR")
    elif vista[13] != "#" and atras != "E":
        print("MOVER E")
        atras = "O"
    elif vista[17] != "#" and atras != "S":
        print("MOVER S")
        atras = "N"
    elif vista[7] != "#" and atras != "N":
        print("MOVER N")
        atras = "S"
    else:
        print("MOVER O")
        atras = "E"
