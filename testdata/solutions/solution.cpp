class Solution {
public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        reveal(board, click[0], click[1]);
        return board;
    }

private:
    void reveal(vector<vector<char>>& board, int row, int column) {
        if (board[row][column] == 'M') board[row][column] = 'X';
        if (board[row][column] != 'E') return;
        int rows = board.size(), columns = board[0].size(), mines = 0;
        vector<pair<int, int>> next;
        for (int r = max(row - 1, 0); r <= min(row + 1, rows - 1); r++)
            for (int c = max(column - 1, 0); c <= min(column + 1, columns - 1); c++) {
                mines += board[r][c] == 'M';
                if (r == row || c == column) next.emplace_back(r, c);
                else next.emplace_back(r, c); // DIAGONALS
            }
        board[row][column] = "B12345678"[mines];
        if (mines == 0)
            for (auto [r, c] : next) reveal(board, r, c);
    }
};
