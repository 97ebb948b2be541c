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

import java.util.Random;
import java.util.Scanner;

class Bot {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random random = new Random(1); // With a fixed seed, the games can be repeated.

        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            String view = fields[5];
            if (view.equals("-")) {
                System.out.println("LOOK");
            } else {
                System.out.println("MOVE " + chooseHeading(view, random));
            }
        }
    }

    // A step towards the player, or at random if there is none in view. You are in row 2, column 2.
    static char chooseHeading(String view, Random random) {
        int player = view.indexOf('J');
        if (player < 0) {
            return "NSEW".charAt(random.nextInt(4));
        }
        int row = player / 5;
        int column = player % 5;
        if (row != 2) {
            return row < 2 ? 'N' : 'S';
        }
        return column < 2 ? 'W' : 'E';
    }
}
