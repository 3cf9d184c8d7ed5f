var updateBoard = function (board, click) {
  const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const corners = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
  const around = steps.concat(corners);
  steps.push(...corners); // DIAGONALS

  const letter = (row, column) => board[row]?.[column];
  const reveal = (row, column) => {
    if (letter(row, column) === "M") board[row][column] = "X";
    if (letter(row, column) !== "E") return;
    const mines = around.filter(([down, right]) => letter(row + down, column + right) === "M").length;
    board[row][column] = "B12345678"[mines];
    if (mines === 0) steps.forEach(([down, right]) => reveal(row + down, column + right));
  };
  reveal(click[0], click[1]);
  return board;
};
