import java.util.Scanner;

class Jugador {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        String atras = "";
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
            } else if (vista.charAt(13) != '#' && !atras.equals("E")) {
                System.out.println("MOVER E");
                atras = "O";
            } else if (vista.charAt(17) != '#' && !atras.equals("S")) {
                System.out.println("MOVER S");
                atras = "N";
            } else if (vista.charAt(7) != '#' && !atras.equals("N")) {
                System.out.println("MOVER N");
                atras = "S";
            } else {
                System.out.println("MOVER O");
                atras = "E";
            }
        }
    }
}
