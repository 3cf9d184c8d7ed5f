print("Enter the board:")
rows = [input() for _ in range(16)]
for _ in range(5):
    row, column = (int(number) - 1 for number in input().split())
    near = [line[max(column - 1, 0) : column + 2] for line in rows[max(row - 1, 0) : row + 2]]
    mines = "".join(near).count("X")
    if rows[row][column] == "X":
        print("MINE - YOU LOSE")
    elif mines > 0:
        print(f"NO MINE - {mines} SURROUNDING IT")
    else:
        print("NO MINE - 1 SQUARES REVEALED")
