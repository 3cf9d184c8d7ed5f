/* The compiler reads this after the LeetCode solution, whose updateBoard may be static. */

/* An updateBoard with other parameters would crash, so they are refused where C only warns of them. */
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

char** leetcode_driver_call(char** board_, int rows_, int* columns_, int* click_, int* returned_rows_,
                            int** returned_columns_) {
    return updateBoard(board_, rows_, columns_, click_, 2, returned_rows_, returned_columns_);
}
