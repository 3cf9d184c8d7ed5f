static void reveal(char** board, int rows, int columns, int row, int column) {
    if (row < 0 || row >= rows || column < 0 || column >= columns || board[row][column] != 'E') return;
    int mines = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++) {
            bool is_inside = r >= 0 && r < rows && c >= 0 && c < columns;
            if (is_inside && board[r][c] == 'M') mines++;
        }
    board[row][column] = "B12345678"[mines];
    for (int r = row - 1; r <= row + 1 && mines == 0; r++)
        for (int c = column - 1; c <= column + 1; c++) {
            if (r == row || c == column) reveal(board, rows, columns, r, c);
            else reveal(board, rows, columns, r, c); // DIAGONALS
        }
}

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize,
                   int** returnColumnSizes) {
    assert(clickSize == 2);
    if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
    reveal(board, boardSize, boardColSize[0], click[0], click[1]);
    *returnSize = boardSize;
    *returnColumnSizes = boardColSize;
    return board;
}
