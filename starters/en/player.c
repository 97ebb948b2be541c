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
//          They go row by row. You are the J at the centre, B is the bot and # is wall.
//
// To improve it: this player sees a coin, and walks past it.
// Make it go towards the coin, and then make it remember the map.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The row and the column of the view that each step leads to. You are at 2, 2.
const char WAYS[] = "NSEW";
const int ROWS[] = {1, 3, 2, 2};
const int COLUMNS[] = {2, 2, 3, 1};

// A tile is safe if it is no wall, and the bot cannot reach it in one step.
bool is_safe(const char *view, int row, int column) {
    const char *bot_letter = strchr(view, 'B');
    if (bot_letter != NULL) {
        int bot = bot_letter - view;
        if (abs(bot / 5 - row) + abs(bot % 5 - column) <= 1) {
            return false;
        }
    }
    return view[5 * row + column] != '#';
}

// A safe step, at random. If there is none, any step.
char choose_way(const char *view) {
    char safe_ways[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        if (is_safe(view, ROWS[i], COLUMNS[i])) {
            safe_ways[count] = WAYS[i];
            count++;
        }
    }
    return count > 0 ? safe_ways[rand() % count] : WAYS[rand() % 4];
}

int main(void) {
    int x, y, missing, spotted;
    char under, view[26];

    while (scanf("%d %d %d %c %d %25s", &x, &y, &missing, &under, &spotted, view) == 6) {
        if (under == 'G') {
            printf("PICKUP\n");
        } else if (under == 'S' && missing == 0) {
            printf("EXIT\n");
        } else if (view[0] == '-') {
            printf("LOOK\n");
        } else {
            printf("MOVE %c\n", choose_way(view));
        }
        fflush(stdout); // Without this, the answer stays in a buffer.
    }
    return 0;
}
