// Un buscador para Caliente y Frío. Pruébalo con: laberinto arena ARCHIVO --as seeker
//
// En cada turno lee una línea y responde con otra.
//   Lee:      x y cambio escala
//   Responde: x y, el siguiente punto, con dos enteros de 0 a 100
//
// cambio: caliente, igual o frio, frente al punto anterior; al empezar, -
// escala: caliente, tibio, normal, frio, helado o congelado
//
// Para mejorarlo: este buscador no usa la escala, y olvida cada respuesta.
// Guarda una lista de los puntos posibles, y quita los que no encajan.

import java.util.Random;
import java.util.Scanner;

class Buscador {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        Random azar = new Random(1); // Con una semilla fija, las partidas se pueden repetir.
        int pasoX = 0;
        int pasoY = 0;

        while (entrada.hasNextLine()) {
            String[] campos = entrada.nextLine().split(" ");
            int x = Integer.parseInt(campos[0]);
            int y = Integer.parseInt(campos[1]);
            String cambio = campos[2];

            // Repite el paso mientras se acerca. Si no, prueba otro al azar.
            if (!cambio.equals("caliente") || azar.nextInt(10) == 0) {
                pasoX = azar.nextInt(7) - 3;
                pasoY = azar.nextInt(7) - 3;
            }
            System.out.println(dentro(x + pasoX) + " " + dentro(y + pasoY));
        }
    }

    // La coordenada más cercana que queda dentro de la sala.
    static int dentro(int valor) {
        return Math.max(0, Math.min(100, valor));
    }
}
