package leetcode_driver;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Prints which of the classes on the command line a program starts in. If none has a main, that is the first. */
final class MainFinder {
    public static void main(String[] names) throws ClassNotFoundException {
        String best = names[0];
        int bestRank = 0;
        for (String name : names) {
            Class<?> type = Class.forName(name, false, MainFinder.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                if (rank(method) > bestRank) {
                    best = name;
                    bestRank = rank(method);
                }
            }
        }
        System.out.println(best);
    }

    /** Every Java starts a static main with arguments. Java 25 also starts one that lacks either. */
    private static int rank(Method method) {
        boolean hasArguments = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
        if (!method.getName().equals("main") || (!hasArguments && method.getParameterCount() > 0)) {
            return 0;
        }
        return hasArguments && Modifier.isStatic(method.getModifiers()) ? 2 : 1;
    }
}
