import java.util.Scanner;

class Jugador {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String[] datos = entrada.nextLine().split(" ");
            int faltan = Integer.parseInt(datos[2]);
            String suelo = datos[3];
            String vista = datos[5];

            if (suelo.equals("G")) {
                System.out.println("LEVANTAR");
            } else if (suelo.equals("S") && faltan == 0) {
                System.out.println("SALIR");
            } else if (vista.equals("-")) {
                System.out.println("MIRAR");
            } else if (vista.charAt(13) != '#') {
                System.out.println("MOVER E");
            } else {
                System.out.println("MOVER S");
            }
        }
    }
}
