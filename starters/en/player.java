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

import java.util.Random;
import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random random = new Random(1); // With a fixed seed, the games can be repeated.
        char heading = 'N';
        int lastX = 0;
        int lastY = 0;

        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            int x = Integer.parseInt(fields[0]);
            int y = Integer.parseInt(fields[1]);
            int missing = Integer.parseInt(fields[2]);
            String under = fields[3];

            if (under.equals("G")) {
                System.out.println("PICKUP");
            } else if (under.equals("S") && missing == 0) {
                System.out.println("EXIT");
            } else {
                // It goes straight on. It turns if it has not moved, and sometimes for no reason.
                if ((x == lastX && y == lastY) || random.nextInt(10) < 3) {
                    heading = "NSEW".charAt(random.nextInt(4));
                }
                System.out.println("MOVE " + heading);
            }
            lastX = x;
            lastY = y;
        }
    }
}
