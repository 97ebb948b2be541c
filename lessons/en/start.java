// Your player for the lessons. Change it and save: laberinto tries it each time.
// On each turn it reads one line of six fields, and answers with one line.
// Compare texts with under.equals("S"), and take a letter with view.charAt(13).

import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            int x = Integer.parseInt(fields[0]);
            int y = Integer.parseInt(fields[1]);
            int missing = Integer.parseInt(fields[2]);
            String under = fields[3];
            int spotted = Integer.parseInt(fields[4]);
            String view = fields[5];

            System.out.println("LOOK"); // Looking will not get you far. Change this answer.
        }
    }
}
