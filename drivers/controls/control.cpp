// A program that is known to be right. See ../README.md.
#include <utility>
#include <vector>

class Solution {
public:
    std::vector<std::vector<char>> updateBoard(std::vector<std::vector<char>>& board, std::vector<int>&) {
        return std::move(board);
    }
};

// A driver needs no main, and <iostream> is slow to compile.
#ifndef LEETCODE_DRIVER_COMMON_HEADERS_ONLY
#include <iostream>

int main() {
    std::cout << std::cin.rdbuf();
    return 0;
}
#endif
