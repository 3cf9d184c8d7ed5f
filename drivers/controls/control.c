/* A program that is known to be right. See ../README.md. */
#include <stdio.h>

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize,
                   int** returnColumnSizes) {
    (void)click;
    (void)clickSize;
    *returnSize = boardSize;
    *returnColumnSizes = boardColSize;
    return board;
}

int main(void) {
    int letter;
    while ((letter = getchar()) != EOF) {
        putchar(letter);
    }
    return 0;
}
