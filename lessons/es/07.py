import sys

RUMBOS = ["E", "S", "N", "O"]
LETRAS = [13, 17, 7, 11]  # Dónde está cada rumbo en la vista.

visitas: dict[tuple[int, int], int] = {}
mapa = {}


def distancia(una, otra):
    return abs(una // 5 - otra // 5) + abs(una % 5 - otra % 5)


def vecinos(lugar):
    """En el mismo orden que RUMBOS."""
    x, y = lugar
    return [(x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)]


def lugar_de(i, aqui):
    return (aqui[0] + i % 5 - 2, aqui[1] + i // 5 - 2)


def dibujar():
    for lugar in mapa:
        if mapa[lugar] != "#":
            print(f"MARCA {lugar[0]} {lugar[1]}", file=sys.stderr)


while True:
    x, y, faltan, suelo, visto, vista = input().split()
    aqui = (int(x), int(y))
    meta = "G"
    if faltan == "0":
        meta = "S"

    if vista != "-":
        for i in range(25):
            mapa[lugar_de(i, aqui)] = vista[i]
    mapa[aqui] = suelo  # En la vista, tu J tapa lo que pisas.
    dibujar()
    recuerdo = ""
    for i in range(25):
        recuerdo += mapa.get(lugar_de(i, aqui), "?")
    debo_mirar = "?" in [recuerdo[13], recuerdo[17], recuerdo[7], recuerdo[11]]

    if suelo == "G":
        print("LEVANTAR")
    elif suelo == "S" and faltan == "0":
        print("SALIR")
    elif debo_mirar:
        print("MIRAR")
    else:
        visitas[aqui] = visitas.get(aqui, 0) + 1
        mejor = 0
        menor = 9999
        for i in range(4):
            otro = vecinos(aqui)[i]
            costo = 10 * visitas.get(otro, 0)
            if meta in recuerdo:
                costo += distancia(LETRAS[i], recuerdo.index(meta))
            if recuerdo[LETRAS[i]] != "#" and costo < menor:
                mejor = i
                menor = costo
        print("MOVER", RUMBOS[mejor])
