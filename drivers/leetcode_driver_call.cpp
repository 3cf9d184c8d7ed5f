// The compiler reads this after the LeetCode solution.
namespace leetcode_driver {

// UPDATE_BOARD is defined on the compiler's command line, as in ::Solution().updateBoard.
Board call_solution(Board& board_, Click& click_) {
    return UPDATE_BOARD(board_, click_);
}

}  // namespace leetcode_driver
