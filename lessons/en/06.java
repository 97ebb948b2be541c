import java.awt.Point;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Player {
    static final String[] WAYS = {"E", "S", "N", "W"};
    static final int[] LETTERS = {13, 17, 7, 11}; // Where each way is in the view.

    static Map<Point, Integer> visits = new HashMap<>();

    static int distance(int one, int other) {
        return Math.abs(one / 5 - other / 5) + Math.abs(one % 5 - other % 5);
    }

    // In the same order as WAYS.
    static Point[] neighbours(Point place) {
        int x = place.x;
        int y = place.y;
        return new Point[] {new Point(x + 1, y), new Point(x, y + 1), new Point(x, y - 1), new Point(x - 1, y)};
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            Point here = new Point(Integer.parseInt(fields[0]), Integer.parseInt(fields[1]));
            int missing = Integer.parseInt(fields[2]);
            String under = fields[3];
            String view = fields[5];
            char goal = 'G';
            if (missing == 0) {
                goal = 'S';
            }

            if (under.equals("G")) {
                System.out.println("PICKUP");
            } else if (under.equals("S") && missing == 0) {
                System.out.println("EXIT");
            } else if (view.equals("-")) {
                System.out.println("LOOK");
            } else {
                visits.put(here, visits.getOrDefault(here, 0) + 1);
                int best = 0;
                int least = 9999;
                for (int i = 0; i < 4; i++) {
                    Point other = neighbours(here)[i];
                    int cost = 10 * visits.getOrDefault(other, 0);
                    if (view.indexOf(goal) >= 0) {
                        cost += distance(LETTERS[i], view.indexOf(goal));
                    }
                    if (view.charAt(LETTERS[i]) != '#' && cost < least) {
                        best = i;
                        least = cost;
                    }
                }
                System.out.println("MOVE " + WAYS[best]);
            }
        }
    }
}
