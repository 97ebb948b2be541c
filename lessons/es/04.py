LETRA: dict[str, int] = {"E": 13, "S": 17, "N": 7, "O": 11}
CONTRARIO: dict[str, str] = {"E": "O", "S": "N", "N": "S", "O": "E"}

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
        rumbo = rumbos[0] if rumbos else atras
        atras = CONTRARIO[rumbo]
        print("MOVER", rumbo)
