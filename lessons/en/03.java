import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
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
            } else if (view.charAt(13) != '#') {
                System.out.println("MOVE E");
            } else {
                System.out.println("MOVE S");
            }
        }
    }
}
