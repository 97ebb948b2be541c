# Un buscador para Caliente y Frío. Pruébalo con: laberinto arena ARCHIVO --as seeker
#
# En cada turno lee una línea y responde con otra.
#   Lee:      x y cambio escala
#   Responde: x y, el siguiente punto, con dos enteros de 0 a 100
#
# cambio: caliente, igual o frio, frente al punto anterior; al empezar, -
# escala: caliente, tibio, normal, frio, helado o congelado
#
# Para mejorarlo: este buscador no usa la escala, y olvida cada respuesta.
# Guarda una lista de los puntos posibles, y quita los que no encajan.

import random

random.seed(1)  # Con una semilla fija, las partidas se pueden repetir.
paso_x: int = 0
paso_y: int = 0


# La coordenada más cercana que queda dentro de la sala.
def dentro(valor: int) -> int:
    return max(0, min(100, valor))


while True:
    x, y, cambio, escala = input().split()
    # Repite el paso mientras se acerca. Si no, prueba otro al azar.
    if cambio != "caliente" or random.random() < 0.1:
        paso_x = random.randint(-3, 3)
        paso_y = random.randint(-3, 3)
    print(dentro(int(x) + paso_x), dentro(int(y) + paso_y))
