import java.awt.Point;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Player {
    static final String[] WAYS = {"E", "S", "N", "W"};
    static final int[] LETTERS = {13, 17, 7, 11}; // Where each way is in the view.

    static Map<Point, Integer> visits = new HashMap<>();
    static Map<Point, Character> chart = new HashMap<>();

    static int distance(int one, int other) {
        return Math.abs(one / 5 - other / 5) + Math.abs(one % 5 - other % 5);
    }

    // In the same order as WAYS.
    static Point[] neighbours(Point place) {
        int x = place.x;
        int y = place.y;
        return new Point[] {new Point(x + 1, y), new Point(x, y + 1), new Point(x, y - 1), new Point(x - 1, y)};
    }

    static Point placeOf(int i, Point here) {
        return new Point(here.x + i % 5 - 2, here.y + i / 5 - 2);
    }

    static char letterAt(Point place) {
        return chart.getOrDefault(place, '?');
    }

    static void draw() {
        for (Point place : chart.keySet()) {
            if (letterAt(place) != '#') {
                System.err.println("MARK " + place.x + " " + place.y);
            }
        }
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

            if (!view.equals("-")) {
                for (int i = 0; i < 25; i++) {
                    chart.put(placeOf(i, here), view.charAt(i));
                }
            }
            chart.put(here, under.charAt(0)); // In the view, your J hides what you stand on.
            draw();
            String recalled = "";
            for (int i = 0; i < 25; i++) {
                recalled += letterAt(placeOf(i, here));
            }
            boolean mustLook = false;
            for (int i : LETTERS) {
                if (recalled.charAt(i) == '?') {
                    mustLook = true;
                }
            }

            if (under.equals("G")) {
                System.out.println("PICKUP");
            } else if (under.equals("S") && missing == 0) {
                System.out.println("EXIT");
            } else if (mustLook) {
                System.out.println("LOOK");
            } else {
                visits.put(here, visits.getOrDefault(here, 0) + 1);
                int best = 0;
                int least = 9999;
                for (int i = 0; i < 4; i++) {
                    Point other = neighbours(here)[i];
                    int cost = 10 * visits.getOrDefault(other, 0);
                    if (recalled.indexOf(goal) >= 0) {
                        cost += distance(LETTERS[i], recalled.indexOf(goal));
                    }
                    if (recalled.charAt(LETTERS[i]) != '#' && cost < least) {
                        best = i;
                        least = cost;
                    }
                }
                System.out.println("MOVE " + WAYS[best]);
            }
        }
    }
}
