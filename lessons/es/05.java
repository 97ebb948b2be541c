import java.util.Scanner;

class Jugador {
    static final String[] RUMBOS = {"E", "S", "N", "O"};
    static final int[] LETRAS = {13, 17, 7, 11}; // Dónde está cada rumbo en la vista.
    static final String[] CONTRARIOS = {"O", "N", "S", "E"};

    static int distancia(int una, int otra) {
        return Math.abs(una / 5 - otra / 5) + Math.abs(una % 5 - otra % 5);
    }

    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        String atras = "";
        while (entrada.hasNextLine()) {
            String[] datos = entrada.nextLine().split(" ");
            int faltan = Integer.parseInt(datos[2]);
            String suelo = datos[3];
            String vista = datos[5];
            char meta = 'G';
            if (faltan == 0) {
                meta = 'S';
            }

            if (suelo.equals("G")) {
                System.out.println("LEVANTAR");
            } else if (suelo.equals("S") && faltan == 0) {
                System.out.println("SALIR");
            } else if (vista.equals("-")) {
                System.out.println("MIRAR");
            } else {
                int mejor = 0;
                int menor = 9999;
                for (int i = 0; i < 4; i++) {
                    int costo = 0;
                    if (vista.indexOf(meta) >= 0) {
                        costo += distancia(LETRAS[i], vista.indexOf(meta));
                    }
                    if (vista.charAt(LETRAS[i]) != '#' && !RUMBOS[i].equals(atras) && costo < menor) {
                        mejor = i;
                        menor = costo;
                    }
                }
                System.out.println("MOVER " + RUMBOS[mejor]);
                atras = CONTRARIOS[mejor];
            }
        }
    }
}
