// A bot for the maze. Try it with: laberinto arena FILE --as bot
// Or play against it yourself: laberinto play --bot-program FILE
//
// On each turn it reads one line, and answers with another.
//   It reads:   x y 0 under 0 view
//   It answers: MOVE N, MOVE S, MOVE E, MOVE W or LOOK
//
// x, y: the steps east and south from where you started
// view: after LOOK, the 25 letters of your 5x5 square, row by row; otherwise -
//       You are the B at the centre, J is the player and # is wall.
//
// To improve it: this bot looks before every step, so it is slow.
// Make it take several steps in a row when it sees the player.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A step towards the player, or at random if there is none in view. You are in row 2, column 2.
char choose_heading(const char *view) {
    const char *player = strchr(view, 'J');
    if (player == NULL) {
        return "NSEW"[rand() % 4];
    }
    int row = (player - view) / 5;
    int column = (player - view) % 5;
    if (row != 2) {
        return row < 2 ? 'N' : 'S';
    }
    return column < 2 ? 'W' : 'E';
}

int main(void) {
    int x, y;
    char under, view[26];

    while (scanf("%d %d 0 %c 0 %25s", &x, &y, &under, view) == 4) {
        if (view[0] == '-') {
            printf("LOOK\n");
        } else {
            printf("MOVE %c\n", choose_heading(view));
        }
        fflush(stdout); // Without this, the answer stays in a buffer.
    }
    return 0;
}
