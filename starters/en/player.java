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

import java.util.Random;
import java.util.Scanner;

class Player {
    // The row and the column of the view that each step leads to. You are at 2, 2.
    static final String WAYS = "NSEW";
    static final int[] ROWS = {1, 3, 2, 2};
    static final int[] COLUMNS = {2, 2, 3, 1};

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random random = new Random(1); // With a fixed seed, the games can be repeated.

        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            int missing = Integer.parseInt(fields[2]);
            String under = fields[3];
            String view = fields[5];

            if (under.equals("G")) {
                System.out.println("PICKUP");
            } else if (under.equals("S") && missing == 0) {
                System.out.println("EXIT");
            } else if (view.equals("-")) {
                System.out.println("LOOK");
            } else {
                System.out.println("MOVE " + chooseWay(view, random));
            }
        }
    }

    // A safe step, at random. If there is none, any step.
    static char chooseWay(String view, Random random) {
        String safeWays = "";
        for (int i = 0; i < 4; i++) {
            if (isSafe(view, ROWS[i], COLUMNS[i])) {
                safeWays += WAYS.charAt(i);
            }
        }
        String choices = safeWays.isEmpty() ? WAYS : safeWays;
        return choices.charAt(random.nextInt(choices.length()));
    }

    // A tile is safe if it is no wall, and the bot cannot reach it in one step.
    static boolean isSafe(String view, int row, int column) {
        int bot = view.indexOf('B');
        if (bot >= 0 && Math.abs(bot / 5 - row) + Math.abs(bot % 5 - column) <= 1) {
            return false;
        }
        return view.charAt(5 * row + column) != '#';
    }
}
