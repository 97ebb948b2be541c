from collections import deque

Lugar = tuple[int, int]
PASOS: dict[str, Lugar] = {"E": (1, 0), "S": (0, 1), "N": (0, -1), "O": (-1, 0)}
mapa: dict[Lugar, str] = {}


def vecino(lugar: Lugar, rumbo: str) -> Lugar:
    return (lugar[0] + PASOS[rumbo][0], lugar[1] + PASOS[rumbo][1])


def anotar(aqui: Lugar, vista: str) -> None:
    for indice, letra in enumerate(vista):
        mapa[aqui[0] + indice % 5 - 2, aqui[1] + indice // 5 - 2] = letra


def primer_paso(aqui: Lugar, meta: str) -> str:
    """Hacia la meta más cercana, o "" si no hay camino. La meta "?" es lo que no has visto."""
    primero: dict[Lugar, str] = {aqui: ""}
    cola: deque[Lugar] = deque([aqui])
    while cola:
        lugar = cola.popleft()
        for rumbo in PASOS:
            otro = vecino(lugar, rumbo)
            letra = mapa.get(otro, "?")
            if otro in primero or letra == "#":
                continue
            primero[otro] = primero[lugar] or rumbo
            if letra == meta:
                return primero[otro]
            if letra != "?":
                cola.append(otro)
    return ""


while True:
    x, y, faltan, suelo, visto, vista = input().split()
    aqui = (int(x), int(y))
    if vista != "-":
        anotar(aqui, vista)
    mapa[aqui] = suelo
    if suelo == "G":
        print("LEVANTAR")
    elif suelo == "S" and faltan == "0":
        print("SALIR")
    elif vista == "-":
        print("MIRAR")
    else:
        meta = "S" if faltan == "0" else "G"
        print("MOVER", primer_paso(aqui, meta) or primer_paso(aqui, "?") or "N")
