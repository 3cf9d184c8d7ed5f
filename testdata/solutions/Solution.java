class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int row = click[0], column = click[1];
        if (board[row][column] == 'M') {
            board[row][column] = 'X';
            return board;
        }
        int mines = 0;
        List<int[]> next = new ArrayList<>();
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, board.length - 1); r++)
            for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, board[0].length - 1); c++) {
                if (board[r][c] == 'M') mines++;
                if (r == row || c == column) next.add(new int[] {r, c});
                else next.add(new int[] {r, c}); // DIAGONALS
            }
        board[row][column] = "B12345678".charAt(mines);
        for (int[] square : next)
            if (mines == 0 && board[square[0]][square[1]] == 'E') updateBoard(board, square);
        return board;
    }
}
