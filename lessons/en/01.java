import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            String under = fields[3];

            if (under.equals("S")) {
                System.out.println("EXIT");
            } else {
                System.out.println("MOVE E");
            }
        }
    }
}
