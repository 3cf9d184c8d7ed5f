from board import answer

rows = [input() for _ in range(16)]
for _ in range(5):
    row, column = (int(number) - 1 for number in input().split())
    print(answer(rows, row, column))
