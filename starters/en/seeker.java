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

import java.util.Random;
import java.util.Scanner;

class Seeker {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random random = new Random(1); // With a fixed seed, the games can be repeated.
        int stepX = 0;
        int stepY = 0;

        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            int x = Integer.parseInt(fields[0]);
            int y = Integer.parseInt(fields[1]);
            String trend = fields[2];

            // It repeats its step while it gets warmer. If not, it tries another at random.
            if (!trend.equals("caliente") || random.nextInt(10) == 0) {
                stepX = random.nextInt(7) - 3;
                stepY = random.nextInt(7) - 3;
            }
            System.out.println(inside(x + stepX) + " " + inside(y + stepY));
        }
    }

    // The nearest coordinate that lies inside the room.
    static int inside(int value) {
        return Math.max(0, Math.min(100, value));
    }
}
