/* A right solution. Kattis needs one to set the time limit. */
#include <stdio.h>
#include <string.h>

enum { ROWS = 16, COLUMNS = 30, CLICKS = 5 };

/* Squares count from 1, inside a frame that holds no mines. */
static char field[ROWS + 2][COLUMNS + 2];
static char shown[ROWS + 2][COLUMNS + 2];

static int mines_around(int row, int column) {
    int mines = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
            mines += field[r][c] == 'X';
    return mines;
}

static int reveal(int row, int column) {
    if (field[row][column] != '.' || shown[row][column]) return 0;
    shown[row][column] = 1;
    int revealed = 1;
    if (mines_around(row, column) == 0)
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = column - 1; c <= column + 1; c++)
                revealed += reveal(r, c);
    return revealed;
}

int main(void) {
    for (int row = 1; row <= ROWS; row++)
        if (scanf("%30s", &field[row][1]) != 1) return 1;
    for (int click = 0; click < CLICKS; click++) {
        int row, column;
        if (scanf("%d %d", &row, &column) != 2) return 1;
        memset(shown, 0, sizeof shown);
        if (field[row][column] == 'X')
            puts("{mine}");
        else if (mines_around(row, column) > 0)
            printf("{number}\n", mines_around(row, column));
        else
            printf("{opening}\n", reveal(row, column));
    }
    return 0;
}
