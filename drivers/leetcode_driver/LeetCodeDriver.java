package leetcode_driver;

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Calls the first LeetCode solution among the classes that are named on the command line. See README.md. */
final class LeetCodeDriver {
    public static void main(String[] args) throws ReflectiveOperationException {
        List<String> lines = new ArrayList<>();
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            lines.add(input.nextLine());
        }
        PrintStream answers = System.out;
        System.setOut(System.err);
        try {
            answerAll(findOwner(args), lines, answers);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            wrapped.getCause().printStackTrace();
            System.exit(1);
        }
        // A thread that the solution has left running must not keep the process alive.
        System.exit(0);
    }

    private static void answerAll(Class<?> owner, List<String> lines, PrintStream answers)
            throws ReflectiveOperationException {
        Method updateBoard = findMethod(owner);
        updateBoard.setAccessible(true);
        List<char[]> rows = new ArrayList<>();
        for (String line : lines) {
            String[] words = line.split(" ");
            if (words.length == 1) {
                rows.add(line.toCharArray());
                continue;
            }
            int[] click = {Integer.parseInt(words[0]), Integer.parseInt(words[1])};
            Object solution = Modifier.isStatic(updateBoard.getModifiers()) ? null : create(owner);
            answers.println(json(updateBoard.invoke(solution, rows.toArray(new char[0][]), click)));
            answers.flush();
            rows.clear();
        }
    }

    private static Class<?> findOwner(String[] names) throws ReflectiveOperationException {
        for (String name : names) {
            Class<?> type = Class.forName(name, false, LeetCodeDriver.class.getClassLoader());
            Method method = findMethod(type);
            boolean canHaveObjects = !Modifier.isAbstract(type.getModifiers());
            if (method != null && (canHaveObjects || Modifier.isStatic(method.getModifiers()))) {
                return type;
            }
        }
        throw new NoSuchMethodException("there is no method updateBoard(char[][] board, int[] click)");
    }

    /** The updateBoard that this class has or inherits, or null. */
    private static Method findMethod(Class<?> type) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            try {
                return owner.getDeclaredMethod("updateBoard", char[][].class, int[].class);
            } catch (NoSuchMethodException missing) {
                continue;
            }
        }
        return null;
    }

    /** An editor's template puts the solution inside another class, which then needs an object too. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    private static String json(Object value) {
        if (value instanceof char[]) {
            StringBuilder row = new StringBuilder("\"");
            for (char letter : (char[]) value) {
                // The added 1 pads the code to four digits, and is cut off again.
                row.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
            }
            return row.append('"').toString();
        }
        if (value instanceof Object[]) {
            List<String> items = new ArrayList<>();
            for (Object item : (Object[]) value) {
                items.add(json(item));
            }
            return "[" + String.join(",", items) + "]";
        }
        return String.valueOf(value);
    }
}
