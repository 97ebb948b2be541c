// Un jugador para el laberinto. Pruébalo con: laberinto arena ARCHIVO
//
// En cada turno lee una línea y responde con otra.
//   Lee:      x y faltan suelo visto vista
//   Responde: MOVER N, MOVER S, MOVER E, MOVER O, MIRAR, LEVANTAR o SALIR
//
// x, y:   los pasos al este y al sur desde donde empezaste
// faltan: las monedas que aún necesitas
// suelo:  lo que pisas: O (nada), G (oro) o S (salida)
// visto:  1 si el bot te acaba de ver, y si no, 0
// vista:  las 25 letras de tu cuadrado de 5x5, al empezar y tras MIRAR; si no, -
//
// Para mejorarlo: este jugador va a ciegas. Haz que use MIRAR y recuerde el mapa.

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int x, y, faltan, visto;
    char suelo, vista[26];
    char rumbo = 'N';
    int x_antes = 0, y_antes = 0;

    while (scanf("%d %d %d %c %d %25s", &x, &y, &faltan, &suelo, &visto, vista) == 6) {
        if (suelo == 'G') {
            printf("LEVANTAR\n");
        } else if (suelo == 'S' && faltan == 0) {
            printf("SALIR\n");
        } else {
            // Sigue recto. Cambia de rumbo si no ha avanzado, y a veces porque sí.
            if ((x == x_antes && y == y_antes) || rand() % 10 < 3) {
                rumbo = "NSEO"[rand() % 4];
            }
            printf("MOVER %c\n", rumbo);
        }
        fflush(stdout); // Sin esto, la respuesta se queda en un búfer.
        x_antes = x;
        y_antes = y;
    }
    return 0;
}
