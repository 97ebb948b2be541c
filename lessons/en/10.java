import java.awt.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

class Player {
    static final String[] WAYS = {"E", "S", "N", "W"};
    static final int[] LETTERS = {13, 17, 7, 11}; // Where each way is in the view.

    static Map<Point, Integer> visits = new HashMap<>();
    static Map<Point, Character> chart = new HashMap<>();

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

    static boolean isFloor(Point place) {
        return letterAt(place) != '#' && letterAt(place) != '?';
    }

    // The steps from each place to the nearest such letter.
    static Map<Point, Integer> measure(char letter) {
        Map<Point, Integer> steps = new HashMap<>();
        List<Point> queue = new ArrayList<>();
        for (Point place : chart.keySet()) {
            if (letterAt(place) == letter) {
                steps.put(place, 0);
                queue.add(place);
            }
        }
        while (!queue.isEmpty()) {
            Point place = queue.remove(0); // Take a place.
            for (Point other : neighbours(place)) { // Test each neighbour.
                if (isFloor(other) && !steps.containsKey(other)) {
                    steps.put(other, steps.get(place) + 1);
                    queue.add(other); // Queue it.
                }
            }
        }
        return steps;
    }

    // Puts '?' on each unseen place that touches known floor.
    static void noteEdge() {
        for (Point place : new ArrayList<>(chart.keySet())) {
            if (isFloor(place)) {
                for (Point other : neighbours(place)) {
                    chart.putIfAbsent(other, '?');
                }
            }
        }
    }

    // Those places, and all that are one step from them.
    static List<Point> widen(List<Point> places) {
        List<Point> zone = new ArrayList<>(places);
        for (Point place : places) {
            for (Point other : neighbours(place)) {
                if (letterAt(other) != '#') {
                    zone.add(other);
                }
            }
        }
        return zone;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<Point> bot = new ArrayList<>(); // Its place in the last view. Empty if it was not there.
        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            Point here = new Point(Integer.parseInt(fields[0]), Integer.parseInt(fields[1]));
            int missing = Integer.parseInt(fields[2]);
            String under = fields[3];
            int spotted = Integer.parseInt(fields[4]);
            String view = fields[5];
            char goal = 'G';
            if (missing == 0) {
                goal = 'S';
            }

            if (!view.equals("-")) {
                bot.clear();
                for (int i = 0; i < 25; i++) {
                    if (view.charAt(i) == 'B') {
                        bot.add(placeOf(i, here));
                    } else {
                        chart.put(placeOf(i, here), view.charAt(i));
                    }
                }
                noteEdge();
            }
            chart.put(here, under.charAt(0)); // In the view, your J hides what you stand on.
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
            List<Point> danger = widen(widen(bot));

            if (under.equals("G") && !danger.contains(here)) {
                System.out.println("PICKUP");
            } else if (under.equals("S") && missing == 0) {
                System.out.println("EXIT");
            } else if ((mustLook || spotted == 1) && view.equals("-") && !danger.contains(here)) {
                System.out.println("LOOK");
            } else {
                visits.put(here, visits.getOrDefault(here, 0) + 1);
                Map<Point, Integer> steps = measure(goal);
                if (!steps.containsKey(here)) {
                    steps = measure('?');
                }
                int best = 0;
                int least = 9999;
                for (int i = 0; i < 4; i++) {
                    Point other = neighbours(here)[i];
                    int cost = steps.getOrDefault(other, 500 + visits.getOrDefault(other, 0));
                    if (danger.contains(other)) {
                        cost += 2000;
                    }
                    if (bot.contains(other)) {
                        cost += 2000;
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
