class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        sides = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        steps = deque(sides)
        steps.extend(corners)  # DIAGONALS

        def letter(row: int, column: int) -> str:
            return board[row][column] if 0 <= row < len(board) and 0 <= column < len(board[0]) else ""

        def reveal(row: int, column: int) -> None:
            if letter(row, column) == "M":
                board[row][column] = "X"
            elif letter(row, column) == "E":
                mines = sum(letter(row + down, column + right) == "M" for down, right in sides + corners)
                board[row][column] = "B12345678"[mines]
                for down, right in [] if mines else steps:
                    reveal(row + down, column + right)

        reveal(*click)
        return board
