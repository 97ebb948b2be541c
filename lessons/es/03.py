while True:
    x, y, faltan, suelo, visto, vista = input().split()
    if suelo == "G":
        print("LEVANTAR")
    elif suelo == "S" and faltan == "0":
        print("SALIR")
    elif vista == "-":
        print("MIRAR")
    elif vista[13] != "#":
        print("MOVER E")
    else:
        print("MOVER S")
