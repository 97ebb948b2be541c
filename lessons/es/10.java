import java.awt.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

class Jugador {
    static final String[] RUMBOS = {"E", "S", "N", "O"};
    static final int[] LETRAS = {13, 17, 7, 11}; // Dónde está cada rumbo en la vista.

    static Map<Point, Integer> visitas = new HashMap<>();
    static Map<Point, Character> mapa = new HashMap<>();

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

    static boolean esSuelo(Point lugar) {
        return letraEn(lugar) != '#' && letraEn(lugar) != '?';
    }

    // Los pasos desde cada lugar hasta la letra más cercana.
    static Map<Point, Integer> medir(char letra) {
        Map<Point, Integer> pasos = new HashMap<>();
        List<Point> cola = new ArrayList<>();
        for (Point lugar : mapa.keySet()) {
            if (letraEn(lugar) == letra) {
                pasos.put(lugar, 0);
                cola.add(lugar);
            }
        }
        while (!cola.isEmpty()) {
            Point lugar = cola.remove(0); // Saca un lugar.
            for (Point otro : vecinos(lugar)) { // Prueba cada vecino.
                if (esSuelo(otro) && !pasos.containsKey(otro)) {
                    pasos.put(otro, pasos.get(lugar) + 1);
                    cola.add(otro); // Ponlo en la cola.
                }
            }
        }
        return pasos;
    }

    // Pone '?' en cada lugar sin ver que toca suelo conocido.
    static void anotarBorde() {
        for (Point lugar : new ArrayList<>(mapa.keySet())) {
            if (esSuelo(lugar)) {
                for (Point otro : vecinos(lugar)) {
                    mapa.putIfAbsent(otro, '?');
                }
            }
        }
    }

    // Esos lugares, y los que están a un paso de ellos.
    static List<Point> ampliar(List<Point> lugares) {
        List<Point> zona = new ArrayList<>(lugares);
        for (Point lugar : lugares) {
            for (Point otro : vecinos(lugar)) {
                if (letraEn(otro) != '#') {
                    zona.add(otro);
                }
            }
        }
        return zona;
    }

    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        List<Point> bot = new ArrayList<>(); // Su lugar en la última vista. Vacía si no aparecía.
        while (entrada.hasNextLine()) {
            String[] datos = entrada.nextLine().split(" ");
            Point aqui = new Point(Integer.parseInt(datos[0]), Integer.parseInt(datos[1]));
            int faltan = Integer.parseInt(datos[2]);
            String suelo = datos[3];
            int visto = Integer.parseInt(datos[4]);
            String vista = datos[5];
            char meta = 'G';
            if (faltan == 0) {
                meta = 'S';
            }

            if (!vista.equals("-")) {
                bot.clear();
                for (int i = 0; i < 25; i++) {
                    if (vista.charAt(i) == 'B') {
                        bot.add(lugarDe(i, aqui));
                    } else {
                        mapa.put(lugarDe(i, aqui), vista.charAt(i));
                    }
                }
                anotarBorde();
            }
            mapa.put(aqui, suelo.charAt(0)); // En la vista, tu J tapa lo que pisas.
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
            List<Point> peligro = ampliar(ampliar(bot));

            if (suelo.equals("G") && !peligro.contains(aqui)) {
                System.out.println("LEVANTAR");
            } else if (suelo.equals("S") && faltan == 0) {
                System.out.println("SALIR");
            } else if ((deboMirar || visto == 1) && vista.equals("-") && !peligro.contains(aqui)) {
                System.out.println("MIRAR");
            } else {
                visitas.put(aqui, visitas.getOrDefault(aqui, 0) + 1);
                Map<Point, Integer> pasos = medir(meta);
                if (!pasos.containsKey(aqui)) {
                    pasos = medir('?');
                }
                int mejor = 0;
                int menor = 9999;
                for (int i = 0; i < 4; i++) {
                    Point otro = vecinos(aqui)[i];
                    int costo = pasos.getOrDefault(otro, 500 + visitas.getOrDefault(otro, 0));
                    if (peligro.contains(otro)) {
                        costo += 2000;
                    }
                    if (bot.contains(otro)) {
                        costo += 2000;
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
