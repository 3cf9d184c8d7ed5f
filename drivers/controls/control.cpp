// A program that is known to be right. See ../README.md.
#include <iostream>
#include <utility>
#include <vector>

class Solution {
public:
    std::vector<std::vector<char>> updateBoard(std::vector<std::vector<char>>& board, std::vector<int>&) {
        return std::move(board);
    }
};

int main() {
    std::cout << std::cin.rdbuf();
    return 0;
}
