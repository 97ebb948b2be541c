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
//         Van fila a fila. Tú eres la J del centro, B es el bot y # es pared.
//
// Para mejorarlo: este jugador ve una moneda y pasa de largo.
// Haz que vaya hacia ella, y luego, que recuerde el mapa.

import java.util.Random;
import java.util.Scanner;

class Jugador {
    // La fila y la columna de la vista a las que lleva cada paso. Tú estás en la 2, 2.
    static final String RUMBOS = "NSEO";
    static final int[] FILAS = {1, 3, 2, 2};
    static final int[] COLUMNAS = {2, 2, 3, 1};

    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        Random azar = new Random(1); // Con una semilla fija, las partidas se pueden repetir.

        while (entrada.hasNextLine()) {
            String[] campos = entrada.nextLine().split(" ");
            int faltan = Integer.parseInt(campos[2]);
            String suelo = campos[3];
            String vista = campos[5];

            if (suelo.equals("G")) {
                System.out.println("LEVANTAR");
            } else if (suelo.equals("S") && faltan == 0) {
                System.out.println("SALIR");
            } else if (vista.equals("-")) {
                System.out.println("MIRAR");
            } else {
                System.out.println("MOVER " + elegirRumbo(vista, azar));
            }
        }
    }

    // Un paso seguro, al azar. Si no hay ninguno, uno cualquiera.
    static char elegirRumbo(String vista, Random azar) {
        String seguros = "";
        for (int i = 0; i < 4; i++) {
            if (esSegura(vista, FILAS[i], COLUMNAS[i])) {
                seguros += RUMBOS.charAt(i);
            }
        }
        String opciones = seguros.isEmpty() ? RUMBOS : seguros;
        return opciones.charAt(azar.nextInt(opciones.length()));
    }

    // Una casilla es segura si no es pared y el bot no llega a ella en un paso.
    static boolean esSegura(String vista, int fila, int columna) {
        int bot = vista.indexOf('B');
        if (bot >= 0 && Math.abs(bot / 5 - fila) + Math.abs(bot % 5 - columna) <= 1) {
            return false;
        }
        return vista.charAt(5 * fila + columna) != '#';
    }
}
