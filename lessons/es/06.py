Lugar = tuple[int, int]
PASOS: dict[str, Lugar] = {"E": (1, 0), "S": (0, 1), "N": (0, -1), "O": (-1, 0)}
LETRA: dict[str, int] = {"E": 13, "S": 17, "N": 7, "O": 11}
visitas: dict[Lugar, int] = {}


def vecino(lugar: Lugar, rumbo: str) -> Lugar:
    return (lugar[0] + PASOS[rumbo][0], lugar[1] + PASOS[rumbo][1])


def distancia(una: int, otra: int) -> int:
    return abs(una // 5 - otra // 5) + abs(una % 5 - otra % 5)


while True:
    x, y, faltan, suelo, visto, vista = input().split()
    aqui = (int(x), int(y))
    if suelo == "G":
        print("LEVANTAR")
    elif suelo == "S" and faltan == "0":
        print("SALIR")
    elif vista == "-":
        print("MIRAR")
    else:
        visitas[aqui] = visitas.get(aqui, 0) + 1
        rumbos = [rumbo for rumbo in LETRA if vista[LETRA[rumbo]] != "#"]
        meta = "S" if faltan == "0" else "G"
        if meta in vista:
            rumbos.sort(key=lambda rumbo: distancia(LETRA[rumbo], vista.index(meta)))
        # Si hay empate, min elige el primero: el más cercano a la meta.
        print("MOVER", min(rumbos, key=lambda rumbo: visitas.get(vecino(aqui, rumbo), 0)))
