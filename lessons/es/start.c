// Tu jugador para las lecciones. Cámbialo y guarda: laberinto lo prueba cada vez.
// En cada turno lee una línea con seis datos, y responde con una sola línea.
// Las letras se comparan con comillas simples: suelo == 'S'.

#include <stdio.h>

int main(void) {
    int x, y, faltan, visto;
    char suelo, vista[26];

    while (scanf("%d %d %d %c %d %25s", &x, &y, &faltan, &suelo, &visto, vista) == 6) {
        printf("MIRAR\n"); // Mirar no lleva muy lejos. Cambia esta respuesta.

        fflush(stdout); // Sin esto, la respuesta se queda en un búfer.
    }
    return 0;
}
