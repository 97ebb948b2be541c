# Tu jugador para las lecciones. Cámbialo y guarda: laberinto lo prueba cada vez.
# En cada turno lee una línea con seis datos, y responde con una sola línea.

while True:
    x, y, faltan, suelo, visto, vista = input().split()
    print("MIRAR")  # Mirar no lleva muy lejos. Cambia esta respuesta.
