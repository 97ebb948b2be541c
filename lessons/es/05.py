LETRA: dict[str, int] = {"E": 13, "S": 17, "N": 7, "O": 11}
CONTRARIO: dict[str, str] = {"E": "O", "S": "N", "N": "S", "O": "E"}


def distancia(una: int, otra: int) -> int:
    return abs(una // 5 - otra // 5) + abs(una % 5 - otra % 5)


atras = ""
while True:
    x, y, faltan, suelo, visto, vista = input().split()
    if suelo == "G":
        print("LEVANTAR")
    elif suelo == "S" and faltan == "0":
        print("SALIR")
    elif vista == "-":
        print("MIRAR")
    else:
        rumbos = [rumbo for rumbo in LETRA if vista[LETRA[rumbo]] != "#" and rumbo != atras]
        meta = "S" if faltan == "0" else "G"
        if meta in vista:
            rumbos.sort(key=lambda rumbo: distancia(LETRA[rumbo], vista.index(meta)))
        rumbo = rumbos[0] if rumbos else atras
        atras = CONTRARIO[rumbo]
        print("MOVER", rumbo)
