package laberinto.watch;

import java.io.File;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts a program that has timed out once. When asked, it tells at which line the program is. */
public class LaberintoWatch {
    public static void main(String[] arguments) throws Throwable {
        Thread program = Thread.currentThread();
        Thread watcher = new Thread(() -> answerWhenAsked(program));
        watcher.setDaemon(true);
        watcher.start();
        try {
            callMain(Class.forName(arguments[0]));
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    /** Since Java 25, main need not be static, and need take no arguments. */
    private static void callMain(Class<?> type) throws Exception {
        Method main;
        Object[] arguments = {new String[0]};
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = type.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, arguments);
    }

    private static void answerWhenAsked(Thread program) {
        File folder = new File(System.getenv("TMPDIR"));
        File draft = new File(folder, ".laberinto-draft");
        try {
            while (!new File(folder, ".laberinto-where").exists()) {
                Thread.sleep(20);
            }
            try (PrintWriter answer = new PrintWriter(draft, "UTF-8")) {
                for (StackTraceElement call : program.getStackTrace()) {
                    answer.println(call.getLineNumber() + " " + call.getFileName());
                }
            }
            draft.renameTo(new File(folder, ".laberinto-here"));
        } catch (Exception error) {
            // The time-out is then told without its line.
        }
    }
}
