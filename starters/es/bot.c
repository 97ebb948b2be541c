// Un bot para el laberinto. Pruébalo con: laberinto arena ARCHIVO --as bot
// O juega tú contra él: laberinto play --bot-program ARCHIVO
//
// En cada turno lee una línea y responde con otra.
//   Lee:      x y 0 suelo 0 vista
//   Responde: MOVER N, MOVER S, MOVER E, MOVER O o MIRAR
//
// x, y:  los pasos al este y al sur desde donde empezaste
// vista: tras MIRAR, las 25 letras de tu cuadrado de 5x5, fila a fila; si no, -
//        Tú eres la B del centro, J es el jugador y # es pared.
//
// Para mejorarlo: este bot mira antes de cada paso, así que es lento.
// Haz que dé varios pasos seguidos cuando ve al jugador.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Un paso hacia el jugador, o al azar si no se le ve. Tú estás en la fila 2, columna 2.
char elegir_rumbo(const char *vista) {
    const char *jugador = strchr(vista, 'J');
    if (jugador == NULL) {
        return "NSEO"[rand() % 4];
    }
    int fila = (jugador - vista) / 5;
    int columna = (jugador - vista) % 5;
    if (fila != 2) {
        return fila < 2 ? 'N' : 'S';
    }
    return columna < 2 ? 'O' : 'E';
}

int main(void) {
    int x, y;
    char suelo, vista[26];

    while (scanf("%d %d 0 %c 0 %25s", &x, &y, &suelo, vista) == 4) {
        if (vista[0] == '-') {
            printf("MIRAR\n");
        } else {
            printf("MOVER %c\n", elegir_rumbo(vista));
        }
        fflush(stdout); // Sin esto, la respuesta se queda en un búfer.
    }
    return 0;
}
