// Un bot para el laberinto. Pruébalo con: laberinto arena ARCHIVO --as bot
// O juega tú contra él: laberinto play --bot-program ARCHIVO
//
// En cada turno lee una línea y responde con otra.
//   Lee:      x y 0 suelo 0 vista
//   Responde: MOVER N, MOVER S, MOVER E, MOVER O o MIRAR
//
// x, y:  los pasos al este y al sur desde donde empezaste
// vista: tras MIRAR, las 25 letras de tu cuadrado de 5x5, fila a fila; si no, -
//        Tú eres la B del centro, J es el jugador y # es pared.
//
// Para mejorarlo: este bot mira antes de cada paso, así que es lento.
// Haz que dé varios pasos seguidos cuando ve al jugador.

import java.util.Random;
import java.util.Scanner;

class Bot {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        Random azar = new Random(1); // Con una semilla fija, las partidas se pueden repetir.

        while (entrada.hasNextLine()) {
            String[] campos = entrada.nextLine().split(" ");
            String vista = campos[5];
            if (vista.equals("-")) {
                System.out.println("MIRAR");
            } else {
                System.out.println("MOVER " + elegirRumbo(vista, azar));
            }
        }
    }

    // Un paso hacia el jugador, o al azar si no se le ve. Tú estás en la fila 2, columna 2.
    static char elegirRumbo(String vista, Random azar) {
        int jugador = vista.indexOf('J');
        if (jugador < 0) {
            return "NSEO".charAt(azar.nextInt(4));
        }
        int fila = jugador / 5;
        int columna = jugador % 5;
        if (fila != 2) {
            return fila < 2 ? 'N' : 'S';
        }
        return columna < 2 ? 'O' : 'E';
    }
}
