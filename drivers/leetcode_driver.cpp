// UPDATE_BOARD is defined on the compiler's command line, as in Solution().updateBoard.
leetcode_driver::Board leetcode_driver::call_solution(Board& board, std::vector<int>& click) {
    return UPDATE_BOARD(board, click);
}
