import java.util.Scanner;

/** A program that is known to be right. See ../README.md. */
class Control {
    public char[][] updateBoard(char[][] board, int[] click) {
        return board;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            System.out.println(input.nextLine());
        }
    }
}
