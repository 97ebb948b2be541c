# Un bot para el laberinto. Pruébalo con: laberinto arena ARCHIVO --as bot
# O juega tú contra él: laberinto play --bot-program ARCHIVO
#
# En cada turno lee una línea y responde con otra.
#   Lee:      x y 0 suelo 0 vista
#   Responde: MOVER N, MOVER S, MOVER E, MOVER O o MIRAR
#
# x, y:  los pasos al este y al sur desde donde empezaste
# vista: tras MIRAR, las 25 letras de tu cuadrado de 5x5, fila a fila; si no, -
#        Tú eres la B del centro, J es el jugador y # es pared.
#
# Para mejorarlo: este bot mira antes de cada paso, así que es lento.
# Haz que dé varios pasos seguidos cuando ve al jugador.

import random

random.seed(1)  # Con una semilla fija, las partidas se pueden repetir.


# Un paso hacia el jugador, o al azar si no se le ve. Tú estás en la fila 2, columna 2.
def elegir_rumbo(vista: str) -> str:
    if "J" not in vista:
        return random.choice("NSEO")
    fila, columna = divmod(vista.index("J"), 5)
    if fila != 2:
        return "N" if fila < 2 else "S"
    return "O" if columna < 2 else "E"


while True:
    x, y, _, suelo, _, vista = input().split()
    if vista == "-":
        print("MIRAR")
    else:
        print("MOVER", elegir_rumbo(vista))
