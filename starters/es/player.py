# Un jugador para el laberinto. Pruébalo con: laberinto arena ARCHIVO
#
# En cada turno lee una línea y responde con otra.
#   Lee:      x y faltan suelo visto vista
#   Responde: MOVER N, MOVER S, MOVER E, MOVER O, MIRAR, LEVANTAR o SALIR
#
# x, y:   los pasos al este y al sur desde donde empezaste
# faltan: las monedas que aún necesitas
# suelo:  lo que pisas: O (nada), G (oro) o S (salida)
# visto:  1 si el bot te acaba de ver, y si no, 0
# vista:  las 25 letras de tu cuadrado de 5x5, al empezar y tras MIRAR; si no, -
#
# Para mejorarlo: este jugador va a ciegas. Haz que use MIRAR y recuerde el mapa.

import random

random.seed(1)  # Con una semilla fija, las partidas se pueden repetir.
rumbo: str = "N"
antes: tuple[str, str] = ("0", "0")

while True:
    x, y, faltan, suelo, visto, vista = input().split()
    if suelo == "G":
        print("LEVANTAR")
    elif suelo == "S" and faltan == "0":
        print("SALIR")
    else:
        # Sigue recto. Cambia de rumbo si no ha avanzado, y a veces porque sí.
        if (x, y) == antes or random.random() < 0.3:
            rumbo = random.choice("NSEO")
        print("MOVER", rumbo)
    antes = (x, y)
