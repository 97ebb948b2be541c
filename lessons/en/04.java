import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String back = "";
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
            } else if (view.charAt(13) != '#' && !back.equals("E")) {
                System.out.println("MOVE E");
                back = "W";
            } else if (view.charAt(17) != '#' && !back.equals("S")) {
                System.out.println("MOVE S");
                back = "N";
            } else if (view.charAt(7) != '#' && !back.equals("N")) {
                System.out.println("MOVE N");
                back = "S";
            } else {
                System.out.println("MOVE W");
                back = "E";
            }
        }
    }
}
