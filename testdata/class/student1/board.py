from __future__ import annotations


def around(row: int, column: int) -> set[tuple[int, int]]:
    return {(r, c) for r in range(16) if abs(r - row) <= 1 for c in range(30) if abs(c - column) <= 1}


def mines(rows: list[str], row: int, column: int) -> int:
    return sum(rows[r][c] == "X" for r, c in around(row, column))


def answer(rows: list[str], row: int, column: int) -> str:
    if rows[row][column] == "X":
        return "MINE - YOU LOSE"
    if mines(rows, row, column) > 0:
        return f"NO MINE - {mines(rows, row, column)} SURROUNDING IT"
    revealed = {(row, column)}
    waiting = [(row, column)]
    while waiting:
        square = waiting.pop()
        if mines(rows, *square) == 0:
            waiting.extend(around(*square) - revealed)
            revealed |= around(*square)
    return f"NO MINE - {len(revealed)} SQUARES REVEALED"
