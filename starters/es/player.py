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
#         Van fila a fila. Tú eres la J del centro, B es el bot y # es pared.
#
# Para mejorarlo: este jugador ve una moneda y pasa de largo.
# Haz que vaya hacia ella, y luego, que recuerde el mapa.

import random

# La fila y la columna de la vista a las que lleva cada paso. Tú estás en la 2, 2.
PASOS: dict[str, tuple[int, int]] = {"N": (1, 2), "S": (3, 2), "E": (2, 3), "O": (2, 1)}


# Una casilla es segura si no es pared y el bot no llega a ella en un paso.
def es_segura(vista: str, fila: int, columna: int) -> bool:
    if "B" in vista:
        fila_bot, columna_bot = divmod(vista.index("B"), 5)
        if abs(fila_bot - fila) + abs(columna_bot - columna) <= 1:
            return False
    return vista[5 * fila + columna] != "#"


random.seed(1)  # Con una semilla fija, las partidas se pueden repetir.
while True:
    x, y, faltan, suelo, visto, vista = input().split()
    if suelo == "G":
        print("LEVANTAR")
    elif suelo == "S" and faltan == "0":
        print("SALIR")
    elif vista == "-":
        print("MIRAR")
    else:
        # Un paso seguro, al azar. Si no hay ninguno, uno cualquiera.
        rumbos = [rumbo for rumbo, (fila, columna) in PASOS.items() if es_segura(vista, fila, columna)]
        print("MOVER", random.choice(rumbos or list(PASOS)))
