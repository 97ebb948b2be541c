// A seeker for Hot and Cold. Try it with: laberinto arena FILE --as seeker
//
// On each turn it reads one line, and answers with another.
//   It reads:   x y trend scale
//   It answers: x y, the next point, as two whole numbers from 0 to 100
//
// trend: caliente (warmer), igual (the same) or frio (colder); at the start, -
// scale: from near to far, caliente, tibio, normal, frio, helado or congelado
//
// To improve it: this seeker does not use the scale, and forgets each answer.
// Keep a list of the possible points, and remove those that do not fit.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The nearest coordinate that lies inside the room.
int inside(int value) {
    if (value < 0) {
        return 0;
    }
    return value > 100 ? 100 : value;
}

int main(void) {
    int x, y;
    char trend[16], scale[16];
    int step_x = 0, step_y = 0;

    while (scanf("%d %d %15s %15s", &x, &y, trend, scale) == 4) {
        // It repeats its step while it gets warmer. If not, it tries another at random.
        if (strcmp(trend, "caliente") != 0 || rand() % 10 == 0) {
            step_x = rand() % 7 - 3;
            step_y = rand() % 7 - 3;
        }
        printf("%d %d\n", inside(x + step_x), inside(y + step_y));
        fflush(stdout); // Without this, the answer stays in a buffer.
    }
    return 0;
}
