// The compiler reads this, then the LeetCode solution, and then leetcode_driver.cpp. See README.md.
// All that can be is here, where the solution's macros cannot change it.

#include <unistd.h>

#include "standard_library.hpp"

namespace leetcode_driver {

using Board = std::vector<std::vector<char>>;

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

Board call_solution(Board& board, std::vector<int>& click);

}  // namespace leetcode_driver

int main() {
    leetcode_driver::Board board;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.find(' ') == std::string::npos) {
            board.emplace_back(line.begin(), line.end());
            continue;
        }
        std::vector<int> click(2);
        std::istringstream(line) >> click[0] >> click[1];
        // A copy has no spare room at its end, so a row too many is seen to be outside it.
        leetcode_driver::Board given = board;
        leetcode_driver::print_as_json(leetcode_driver::call_solution(given, click));
        board.clear();
    }
}

using namespace std;

// A main of the solution's own is compiled, but never run.
#define main solutions_own_main
