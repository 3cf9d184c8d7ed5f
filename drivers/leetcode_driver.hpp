// The compiler reads this, then the LeetCode solution, and then a definition of `call_solution`.
// All that can be is here, where the solution's macros cannot change it. See README.md.

#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <vector>

#ifdef LEETCODE_DRIVER_SUPPLIES_LIBRARY
#include "leetcode_driver_library.hpp"
using namespace std;
#endif

// A check of the source alone goes without the rest, so that no error can suggest a name of ours.
#ifdef UPDATE_BOARD
namespace leetcode_driver {

using Board = std::vector<std::vector<char>>;
using Click = std::vector<int>;

// Returns the real standard output, and sends all that is printed from now on to standard error.
inline std::FILE* take_standard_output() {
    std::FILE* answers = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    return answers;
}

// This is set before any global of the solution's can print.
static std::FILE* const answers = take_standard_output();

inline void print_as_json(const Board& board) {
    std::fputs("[", answers);
    for (std::size_t row = 0; row < board.size(); row++) {
        std::fputs(row == 0 ? "\"" : ",\"", answers);
        for (unsigned char letter : board[row]) {
            std::fprintf(answers, "\\u%04x", letter);
        }
        std::fputs("\"", answers);
    }
    std::fputs("]\n", answers);
    std::fflush(answers);
}

Board call_solution(Board& board, Click& click);

inline void answer_all() {
    // LeetCode's boards have at most 50 rows of 50 squares.
    char rows[51][64];
    std::size_t count = 0;
    while (std::fgets(rows[count], sizeof rows[count], stdin)) {
        Click click(2);
        if (std::sscanf(rows[count], "%d %d", &click[0], &click[1]) < 2) {
            count++;
            continue;
        }
        // These have no spare room at their ends, so an index one too high is seen to be outside them.
        Board board(count);
        for (std::size_t row = 0; row < count; row++) {
            board[row] = std::vector<char>(rows[row], std::strchr(rows[row], '\n'));
        }
        print_as_json(call_solution(board, click));
        count = 0;
    }
}

}  // namespace leetcode_driver

int main() {
    leetcode_driver::answer_all();
}
#endif

// A main of the solution's own is compiled, but never run.
#define main leetcode_driver_unused_main
