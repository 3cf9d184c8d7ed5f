/* Calls a LeetCode solution. This is compiled apart from it, so that none of their names clash. See README.md. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* LeetCode's boards have at most this many rows, and this many squares in each. */
#define MAX_SIDE 50

#define NOT_SET (-1)

char** leetcode_driver_call(char** board, int rows, int* columns, int* click, int* returned_rows,
                            int** returned_columns);

static FILE* answers;

static void fail(const char* message) {
    fprintf(stderr, "error: %s\n", message);
    exit(1);
}

/* The copy has no spare room at its end, so an index one too high is seen to be outside it. */
static void* copy_of(const void* items, size_t bytes) {
    return memcpy(malloc(bytes), items, bytes);
}

static void print_as_json(char** board, int rows, const int* columns) {
    if (board == NULL) {
        fputs("null\n", answers);
        return;
    }
    /* This much shows that the call has returned, even if the rest cannot be printed. */
    fputs("[", answers);
    fflush(answers);
    if (rows == NOT_SET) {
        fail("updateBoard must set *returnSize to the number of rows");
    }
    if (columns == NULL) {
        fail("updateBoard must set *returnColumnSizes to an array of the rows' lengths");
    }
    for (int row = 0; row < rows; row++) {
        fputs(row == 0 ? "\"" : ",\"", answers);
        for (int column = 0; column < columns[row]; column++) {
            fprintf(answers, "\\u%04x", (unsigned char)board[row][column]);
        }
        fputs("\"", answers);
    }
    fputs("]\n", answers);
}

int main(void) {
    /* From here on, all that the solution prints goes to standard error. */
    answers = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);

    char line[MAX_SIDE + sizeof "\n"];
    char* board[MAX_SIDE];
    int columns[MAX_SIDE];
    int rows = 0;
    while (fgets(line, sizeof line, stdin)) {
        int click[2];
        if (sscanf(line, "%d %d", &click[0], &click[1]) < 2) {
            columns[rows] = strcspn(line, "\n");
            board[rows] = copy_of(line, columns[rows]);
            rows++;
            continue;
        }
        int returned_rows = NOT_SET;
        int* returned_columns = NULL;
        char** returned = leetcode_driver_call(copy_of(board, rows * sizeof *board), rows,
                                               copy_of(columns, rows * sizeof *columns), copy_of(click, sizeof click),
                                               &returned_rows, &returned_columns);
        print_as_json(returned, returned_rows, returned_columns);
        fflush(answers);
        rows = 0;
    }
    return 0;
}
