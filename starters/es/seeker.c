// Un buscador para Caliente y Frío. Pruébalo con: laberinto arena ARCHIVO --as seeker
//
// En cada turno lee una línea y responde con otra.
//   Lee:      x y cambio escala
//   Responde: x y, el siguiente punto, con dos enteros de 0 a 100
//
// cambio: caliente, igual o frio, frente al punto anterior; al empezar, -
// escala: caliente, tibio, normal, frio, helado o congelado
//
// Para mejorarlo: este buscador no usa la escala, y olvida cada respuesta.
// Guarda una lista de los puntos posibles, y quita los que no encajan.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// La coordenada más cercana que queda dentro de la sala.
int dentro(int valor) {
    if (valor < 0) {
        return 0;
    }
    return valor > 100 ? 100 : valor;
}

int main(void) {
    int x, y;
    char cambio[16], escala[16];
    int paso_x = 0, paso_y = 0;

    while (scanf("%d %d %15s %15s", &x, &y, cambio, escala) == 4) {
        // Repite el paso mientras se acerca. Si no, prueba otro al azar.
        if (strcmp(cambio, "caliente") != 0 || rand() % 10 == 0) {
            paso_x = rand() % 7 - 3;
            paso_y = rand() % 7 - 3;
        }
        printf("%d %d\n", dentro(x + paso_x), dentro(y + paso_y));
        fflush(stdout); // Sin esto, la respuesta se queda en un búfer.
    }
    return 0;
}
