// Un jugador para el laberinto. Pruébalo con: laberinto arena ARCHIVO
//
// En cada turno lee una línea y responde con otra.
//   Lee:      x y faltan suelo visto vista
//   Responde: MOVER N, MOVER S, MOVER E, MOVER O, MIRAR, LEVANTAR o SALIR
//
// x, y:   los pasos al este y al sur desde donde empezaste
// faltan: las monedas que aún necesitas
// suelo:  lo que pisas: O (nada), G (oro) o S (salida)
// visto:  1 si el bot te acaba de ver, y si no, 0
// vista:  las 25 letras de tu cuadrado de 5x5, al empezar y tras MIRAR; si no, -
//
// Para mejorarlo: este jugador va a ciegas. Haz que use MIRAR y recuerde el mapa.

import java.util.Random;
import java.util.Scanner;

class Jugador {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        Random azar = new Random(1); // Con una semilla fija, las partidas se pueden repetir.
        char rumbo = 'N';
        int xAntes = 0;
        int yAntes = 0;

        while (entrada.hasNextLine()) {
            String[] campos = entrada.nextLine().split(" ");
            int x = Integer.parseInt(campos[0]);
            int y = Integer.parseInt(campos[1]);
            int faltan = Integer.parseInt(campos[2]);
            String suelo = campos[3];

            if (suelo.equals("G")) {
                System.out.println("LEVANTAR");
            } else if (suelo.equals("S") && faltan == 0) {
                System.out.println("SALIR");
            } else {
                // Sigue recto. Cambia de rumbo si no ha avanzado, y a veces porque sí.
                if ((x == xAntes && y == yAntes) || azar.nextInt(10) < 3) {
                    rumbo = "NSEO".charAt(azar.nextInt(4));
                }
                System.out.println("MOVER " + rumbo);
            }
            xAntes = x;
            yAntes = y;
        }
    }
}
