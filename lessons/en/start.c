// Your player for the lessons. Change it and save: laberinto tries it each time.
// On each turn it reads one line of six fields, and answers with one line.
// Letters are compared with single quotes: under == 'S'.

#include <stdio.h>

int main(void) {
    int x, y, missing, spotted;
    char under, view[26];

    while (scanf("%d %d %d %c %d %25s", &x, &y, &missing, &under, &spotted, view) == 6) {
        printf("LOOK\n"); // Looking will not get you far. Change this answer.

        fflush(stdout); // Without this, the answer stays in a buffer.
    }
    return 0;
}
