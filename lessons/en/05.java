import java.util.Scanner;

class Player {
    static final String[] WAYS = {"E", "S", "N", "W"};
    static final int[] LETTERS = {13, 17, 7, 11}; // Where each way is in the view.
    static final String[] OPPOSITES = {"W", "N", "S", "E"};

    static int distance(int one, int other) {
        return Math.abs(one / 5 - other / 5) + Math.abs(one % 5 - other % 5);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String back = "";
        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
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
                int best = 0;
                int least = 9999;
                for (int i = 0; i < 4; i++) {
                    int cost = 0;
                    if (view.indexOf(goal) >= 0) {
                        cost += distance(LETTERS[i], view.indexOf(goal));
                    }
                    if (view.charAt(LETTERS[i]) != '#' && !WAYS[i].equals(back) && cost < least) {
                        best = i;
                        least = cost;
                    }
                }
                System.out.println("MOVE " + WAYS[best]);
                back = OPPOSITES[best];
            }
        }
    }
}
