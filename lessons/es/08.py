from collections import deque

Lugar = tuple[int, int]
PASOS: dict[str, Lugar] = {"E": (1, 0), "S": (0, 1), "N": (0, -1), "O": (-1, 0)}
mapa: dict[Lugar, str] = {}


def vecino(lugar: Lugar, rumbo: str) -> Lugar:
    return (lugar[0] + PASOS[rumbo][0], lugar[1] + PASOS[rumbo][1])


def anotar(aqui: Lugar, vista: str) -> set[Lugar]:
    """Pasa la vista al mapa. Devuelve el lugar del bot, o nada si no se ve."""
    bot: set[Lugar] = set()
    for indice, letra in enumerate(vista):
        lugar = (aqui[0] + indice % 5 - 2, aqui[1] + indice // 5 - 2)
        if letra == "B":
            bot.add(lugar)
        else:
            mapa[lugar] = letra
    return bot


def ampliar(lugares: set[Lugar]) -> set[Lugar]:
    """Añade todo lo que queda a un paso."""
    cercanos = {vecino(lugar, rumbo) for lugar in lugares for rumbo in PASOS}
    return lugares | {lugar for lugar in cercanos if mapa.get(lugar) != "#"}


def primer_paso(aqui: Lugar, meta: str, peligro: set[Lugar]) -> str:
    """Hacia la meta más cercana, o "" si no hay camino. La meta "?" es lo que no has visto."""
    primero: dict[Lugar, str] = {aqui: ""}
    cola: deque[Lugar] = deque([aqui])
    while cola:
        lugar = cola.popleft()
        for rumbo in PASOS:
            otro = vecino(lugar, rumbo)
            letra = mapa.get(otro, "?")
            if otro in primero or otro in peligro or letra == "#":
                continue
            primero[otro] = primero[lugar] or rumbo
            if letra == meta:
                return primero[otro]
            if letra != "?":
                cola.append(otro)
    return ""


def elegir_paso(aqui: Lugar, meta: str, peligro: set[Lugar]) -> str:
    """Va a la meta. Si no puede, explora, y si tampoco, se aparta."""
    return primer_paso(aqui, meta, peligro) or primer_paso(aqui, "?", peligro) or primer_paso(aqui, "O", peligro)


turno = 0
bot: set[Lugar] = set()  # Los lugares donde puede estar el bot.
while True:
    x, y, faltan, suelo, visto, vista = input().split()
    turno += 1
    aqui = (int(x), int(y))
    if vista != "-":
        bot = anotar(aqui, vista)
    mapa[aqui] = suelo
    # El bot anda en los turnos pares, después de tu jugada.
    if turno % 2 == 1 and turno > 1:
        bot = ampliar(bot) - {aqui}
    peligro = ampliar(bot) if turno % 2 == 0 else bot
    rumbo = elegir_paso(aqui, "S" if faltan == "0" else "G", peligro)
    debe_mirar = not rumbo or vista == "-"

    if suelo == "S" and faltan == "0":
        print("SALIR")
    elif aqui in peligro:
        print("MOVER", rumbo or "N")
    elif suelo == "G":
        print("LEVANTAR")
    elif debe_mirar:
        print("MIRAR")
    else:
        print("MOVER", rumbo)
