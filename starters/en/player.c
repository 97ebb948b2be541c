// A player for the maze. Try it with: laberinto arena FILE
//
// On each turn it reads one line, and answers with another.
//   It reads:   x y missing under spotted view
//   It answers: MOVE N, MOVE S, MOVE E, MOVE W, LOOK, PICKUP or EXIT
//
// x, y:    the steps east and south from where you started
// missing: the coins that you still need
// under:   what you stand on: O (nothing), G (gold) or S (an exit)
// spotted: 1 if the bot has just seen you, and otherwise 0
// view:    the 25 letters of your 5x5 square, at the start and after LOOK; otherwise -
//
// To improve it: this player walks blind. Make it use LOOK and remember the map.

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int x, y, missing, spotted;
    char under, view[26];
    char heading = 'N';
    int last_x = 0, last_y = 0;

    while (scanf("%d %d %d %c %d %25s", &x, &y, &missing, &under, &spotted, view) == 6) {
        if (under == 'G') {
            printf("PICKUP\n");
        } else if (under == 'S' && missing == 0) {
            printf("EXIT\n");
        } else {
            // It goes straight on. It turns if it has not moved, and sometimes for no reason.
            if ((x == last_x && y == last_y) || rand() % 10 < 3) {
                heading = "NSEW"[rand() % 4];
            }
            printf("MOVE %c\n", heading);
        }
        fflush(stdout); // Without this, the answer stays in a buffer.
        last_x = x;
        last_y = y;
    }
    return 0;
}
