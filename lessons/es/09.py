RUMBOS = ["E", "S", "N", "O"]
LETRAS = [13, 17, 7, 11]  # Dónde está cada rumbo en la vista.

visitas: dict[tuple[int, int], int] = {}
mapa = {}


def vecinos(lugar):
    """En el mismo orden que RUMBOS."""
    x, y = lugar
    return [(x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)]


def lugar_de(i, aqui):
    return (aqui[0] + i % 5 - 2, aqui[1] + i // 5 - 2)


def medir(letra):
    """Los pasos desde cada lugar hasta la letra más cercana."""
    pasos = {}
    cola = []
    for lugar in mapa:
        if mapa[lugar] == letra:
            pasos[lugar] = 0
            cola.append(lugar)
    while len(cola) > 0:
        lugar = cola.pop(0)  # Saca un lugar.
        for otro in vecinos(lugar):  # Prueba cada vecino.
            if mapa.get(otro, "?") not in "#?" and otro not in pasos:
                pasos[otro] = pasos[lugar] + 1
                cola.append(otro)  # Ponlo en la cola.
    return pasos


def anotar_borde():
    """Pone "?" en cada lugar sin ver que toca suelo conocido."""
    for lugar in list(mapa):
        if mapa[lugar] not in "#?":
            for otro in vecinos(lugar):
                if otro not in mapa:
                    mapa[otro] = "?"


while True:
    x, y, faltan, suelo, visto, vista = input().split()
    aqui = (int(x), int(y))
    meta = "G"
    if faltan == "0":
        meta = "S"

    if vista != "-":
        for i in range(25):
            mapa[lugar_de(i, aqui)] = vista[i]
        anotar_borde()
    mapa[aqui] = suelo  # En la vista, tu J tapa lo que pisas.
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
        pasos = medir(meta)
        if aqui not in pasos:
            pasos = medir("?")
        mejor = 0
        menor = 9999
        for i in range(4):
            otro = vecinos(aqui)[i]
            costo = pasos.get(otro, 500 + visitas.get(otro, 0))
            if recuerdo[LETRAS[i]] != "#" and costo < menor:
                mejor = i
                menor = costo
        print("MOVER", RUMBOS[mejor])
