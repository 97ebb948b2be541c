// Tu jugador para las lecciones. Cámbialo y guarda: laberinto lo prueba cada vez.
// En cada turno lee una línea con seis datos, y responde con una sola línea.
// Compara textos con suelo.equals("S"), y toma una letra con vista.charAt(13).

import java.util.Scanner;

class Jugador {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String[] datos = entrada.nextLine().split(" ");
            int x = Integer.parseInt(datos[0]);
            int y = Integer.parseInt(datos[1]);
            int faltan = Integer.parseInt(datos[2]);
            String suelo = datos[3];
            int visto = Integer.parseInt(datos[4]);
            String vista = datos[5];

            System.out.println("MIRAR"); // Mirar no lleva muy lejos. Cambia esta respuesta.
        }
    }
}
