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
//         Van fila a fila. Tú eres la J del centro, B es el bot y # es pared.
//
// Para mejorarlo: este jugador ve una moneda y pasa de largo.
// Haz que vaya hacia ella, y luego, que recuerde el mapa.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// La fila y la columna de la vista a las que lleva cada paso. Tú estás en la 2, 2.
const char RUMBOS[] = "NSEO";
const int FILAS[] = {1, 3, 2, 2};
const int COLUMNAS[] = {2, 2, 3, 1};

// Una casilla es segura si no es pared y el bot no llega a ella en un paso.
bool es_segura(const char *vista, int fila, int columna) {
    const char *letra_bot = strchr(vista, 'B');
    if (letra_bot != NULL) {
        int bot = letra_bot - vista;
        if (abs(bot / 5 - fila) + abs(bot % 5 - columna) <= 1) {
            return false;
        }
    }
    return vista[5 * fila + columna] != '#';
}

// Un paso seguro, al azar. Si no hay ninguno, uno cualquiera.
char elegir_rumbo(const char *vista) {
    char seguros[4];
    int cuantos = 0;
    for (int i = 0; i < 4; i++) {
        if (es_segura(vista, FILAS[i], COLUMNAS[i])) {
            seguros[cuantos] = RUMBOS[i];
            cuantos++;
        }
    }
    return cuantos > 0 ? seguros[rand() % cuantos] : RUMBOS[rand() % 4];
}

int main(void) {
    int x, y, faltan, visto;
    char suelo, vista[26];

    while (scanf("%d %d %d %c %d %25s", &x, &y, &faltan, &suelo, &visto, vista) == 6) {
        if (suelo == 'G') {
            printf("LEVANTAR\n");
        } else if (suelo == 'S' && faltan == 0) {
            printf("SALIR\n");
        } else if (vista[0] == '-') {
            printf("MIRAR\n");
        } else {
            printf("MOVER %c\n", elegir_rumbo(vista));
        }
        fflush(stdout); // Sin esto, la respuesta se queda en un búfer.
    }
    return 0;
}
