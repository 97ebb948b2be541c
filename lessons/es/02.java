import java.util.Scanner;

class Jugador {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String[] datos = entrada.nextLine().split(" ");
            int faltan = Integer.parseInt(datos[2]);
            String suelo = datos[3];

            if (suelo.equals("G")) {
                System.out.println("LEVANTAR");
            } else if (suelo.equals("S") && faltan == 0) {
                System.out.println("SALIR");
            } else {
                System.out.println("MOVER E");
            }
        }
    }
}
