import java.util.Scanner;

class Jugador {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String[] datos = entrada.nextLine().split(" ");
            String suelo = datos[3];

            if (suelo.equals("S")) {
                System.out.println("SALIR");
            } else {
                System.out.println("MOVER E");
            }
        }
    }
}
