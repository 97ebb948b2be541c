import java.awt.Point;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Jugador {
    static final String[] RUMBOS = {"E", "S", "N", "O"};
    static final int[] LETRAS = {13, 17, 7, 11}; // Dónde está cada rumbo en la vista.

    static Map<Point, Integer> visitas = new HashMap<>();
    static Map<Point, Character> mapa = new HashMap<>();

    static int distancia(int una, int otra) {
        return Math.abs(una / 5 - otra / 5) + Math.abs(una % 5 - otra % 5);
    }

    // En el mismo orden que RUMBOS.
    static Point[] vecinos(Point lugar) {
        int x = lugar.x;
        int y = lugar.y;
        return new Point[] {new Point(x + 1, y), new Point(x, y + 1), new Point(x, y - 1), new Point(x - 1, y)};
    }

    static Point lugarDe(int i, Point aqui) {
        return new Point(aqui.x + i % 5 - 2, aqui.y + i / 5 - 2);
    }

    static char letraEn(Point lugar) {
        return mapa.getOrDefault(lugar, '?');
    }

    static void dibujar() {
        for (Point lugar : mapa.keySet()) {
            if (letraEn(lugar) != '#') {
                System.err.println("MARCA " + lugar.x + " " + lugar.y);
            }
        }
    }

    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String[] datos = entrada.nextLine().split(" ");
            Point aqui = new Point(Integer.parseInt(datos[0]), Integer.parseInt(datos[1]));
            int faltan = Integer.parseInt(datos[2]);
            String suelo = datos[3];
            String vista = datos[5];
            char meta = 'G';
            if (faltan == 0) {
                meta = 'S';
            }

            if (!vista.equals("-")) {
                for (int i = 0; i < 25; i++) {
                    mapa.put(lugarDe(i, aqui), vista.charAt(i));
                }
            }
            mapa.put(aqui, suelo.charAt(0)); // En la vista, tu J tapa lo que pisas.
            dibujar();
            String recuerdo = "";
            for (int i = 0; i < 25; i++) {
                recuerdo += letraEn(lugarDe(i, aqui));
            }
            boolean deboMirar = false;
            for (int i : LETRAS) {
                if (recuerdo.charAt(i) == '?') {
                    deboMirar = true;
                }
            }

            if (suelo.equals("G")) {
                System.out.println("LEVANTAR");
            } else if (suelo.equals("S") && faltan == 0) {
                System.out.println("SALIR");
            } else if (deboMirar) {
                System.out.println("MIRAR");
            } else {
                visitas.put(aqui, visitas.getOrDefault(aqui, 0) + 1);
                int mejor = 0;
                int menor = 9999;
                for (int i = 0; i < 4; i++) {
                    Point otro = vecinos(aqui)[i];
                    int costo = 10 * visitas.getOrDefault(otro, 0);
                    if (recuerdo.indexOf(meta) >= 0) {
                        costo += distancia(LETRAS[i], recuerdo.indexOf(meta));
                    }
                    if (recuerdo.charAt(LETRAS[i]) != '#' && costo < menor) {
                        mejor = i;
                        menor = costo;
                    }
                }
                System.out.println("MOVER " + RUMBOS[mejor]);
            }
        }
    }
}
