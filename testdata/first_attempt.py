"""A solution with one classic mistake, for the README's example of `minesweeper test`."""

from __future__ import annotations

import sys

sys.setrecursionlimit(5000)
board = [input() for _ in range(16)]


def neighbours(row: int, column: int) -> list[tuple[int, int]]:
    near = [(r, c) for r in range(row - 1, row + 2) for c in range(column - 1, column + 2)]
    return [(r, c) for r, c in near if 0 <= r < 16 and 0 <= c < 30]


def mines_around(row: int, column: int) -> int:
    return sum(board[r][c] == "X" for r, c in neighbours(row, column))


def flood(row: int, column: int, seen: set[tuple[int, int]]) -> int:
    if mines_around(row, column) > 0:
        return 1
    if (row, column) in seen:
        return 0
    seen.add((row, column))
    return 1 + sum(flood(r, c, seen) for r, c in neighbours(row, column))


for _ in range(5):
    row, column = (int(number) - 1 for number in input().split())
    if board[row][column] == "X":
        print("MINE - YOU LOSE")
    elif mines_around(row, column) > 0:
        print(f"NO MINE - {mines_around(row, column)} SURROUNDING IT")
    else:
        print(f"NO MINE - {flood(row, column, set())} SQUARES REVEALED")
