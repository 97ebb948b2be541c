RUMBOS = ["E", "S", "N", "O"]
LETRAS = [13, 17, 7, 11]  # Dónde está cada rumbo en la vista.

visitas: dict[tuple[int, int], int] = {}


def distancia(una, otra):
    return abs(una // 5 - otra // 5) + abs(una % 5 - otra % 5)


def vecinos(lugar):
    """En el mismo orden que RUMBOS."""
    x, y = lugar
    return [(x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)]


while True:
    x, y, faltan, suelo, visto, vista = input().split()
    aqui = (int(x), int(y))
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
        visitas[aqui] = visitas.get(aqui, 0) + 1
        mejor = 0
        menor = 9999
        for i in range(4):
            otro = vecinos(aqui)[i]
            costo = 10 * visitas.get(otro, 0)
            if meta in vista:
                costo += distancia(LETRAS[i], vista.index(meta))
            if vista[LETRAS[i]] != "#" and costo < menor:
                mejor = i
                menor = costo
        print("MOVER", RUMBOS[mejor])
