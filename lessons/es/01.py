while True:
    x, y, faltan, suelo, visto, vista = input().split()
    if suelo == "S":
        print("SALIR")
    else:
        print("MOVER E")
