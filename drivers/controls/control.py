"""A program that is known to be right. See ../README.md."""

import sys


class Solution:
    def updateBoard(self, board: "list[list[str]]", click: "list[int]") -> "list[list[str]]":
        return board


if __name__ == "__main__":
    for line in sys.stdin:
        # Nearly every program has an f-string, so a Python too old for one must fail here.
        print(f"{line.rstrip()}")
