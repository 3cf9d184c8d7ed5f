package leetcode_driver;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Prints which of the classes on the command line a program starts in, or "none" if they have no main. It prints the
 * class's index, since a name could come back in any code page.
 */
final class MainFinder {
    /** The kinds of main, from the worst to the best. */
    private enum Main {
        NONE,
        /** Java will say what is wrong with it, or with its class. */
        FAULTY,
        /** Java 25 also starts a main that is not static, or has no arguments. */
        NEWER,
        USUAL,
    }

    public static void main(String[] names) throws ClassNotFoundException {
        String answer = "none";
        Main best = Main.NONE;
        for (int index = 0; index < names.length; index++) {
            Main main = bestIn(names[index]);
            if (main.compareTo(best) > 0) {
                answer = Integer.toString(index);
                best = main;
            }
        }
        System.out.println(answer);
    }

    /** A class may have its main from one that it extends. */
    private static Main bestIn(String name) throws ClassNotFoundException {
        Main best = Main.NONE;
        try {
            Class<?> type = Class.forName(name, false, MainFinder.class.getClassLoader());
            for (; type != null; type = type.getSuperclass()) {
                for (Method method : type.getDeclaredMethods()) {
                    if (kindOf(method).compareTo(best) > 0) {
                        best = kindOf(method);
                    }
                }
            }
        } catch (LinkageError | SecurityException cannotLoad) {
            return Main.FAULTY;
        }
        return best;
    }

    private static Main kindOf(Method method) {
        if (!method.getName().equals("main")) {
            return Main.NONE;
        }
        boolean hasArguments = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
        if (hasArguments && Modifier.isStatic(method.getModifiers())) {
            return Main.USUAL;
        }
        return hasArguments || method.getParameterCount() == 0 ? Main.NEWER : Main.FAULTY;
    }
}
