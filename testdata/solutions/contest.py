"""A right solution to the contest's form."""

from __future__ import annotations

SQUARES = {(row, column): square for row in range(16) for column, square in enumerate(input())}


def neighbours(row: int, column: int) -> list[tuple[int, int]]:
    near = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return [place for place in near if place in SQUARES]


def mines_around(place: tuple[int, int]) -> int:
    return sum(SQUARES[near] == "X" for near in neighbours(*place))


for _ in range(5):
    row, column = input().split()
    click = (int(row) - 1, int(column) - 1)
    if SQUARES[click] == "X":
        print("MINE - YOU LOSE")
    elif mines_around(click):
        print(f"NO MINE - {mines_around(click)} SURROUNDING IT")
    else:
        revealed = [click]
        for place in revealed:
            if not mines_around(place):
                revealed += [near for near in neighbours(*place) if near not in revealed]
        print(f"NO MINE - {len(revealed)} SQUARES REVEALED")
