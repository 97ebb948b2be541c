RUMBOS = ["E", "S", "N", "O"]
LETRAS = [13, 17, 7, 11]  # Dónde está cada rumbo en la vista.
CONTRARIOS = ["O", "N", "S", "E"]


def distancia(una, otra):
    return abs(una // 5 - otra // 5) + abs(una % 5 - otra % 5)


atras = ""
while True:
    x, y, faltan, suelo, visto, vista = input().split()
    meta = "G"
    if faltan == "0":
        meta = "S"

    if suelo == "G":
        print("LEVANTAR")
    elif suelo == "S" and faltan == "0":
        print("SALIR")
    elif vista == "-":
        print("MIRAR")
    else:
        mejor = 0
        menor = 9999
        for i in range(4):
            costo = 0
            if meta in vista:
                costo += distancia(LETRAS[i], vista.index(meta))
            if vista[LETRAS[i]] != "#" and RUMBOS[i] != atras and costo < menor:
                mejor = i
                menor = costo
        print("MOVER", RUMBOS[mejor])
        atras = CONTRARIOS[mejor]
