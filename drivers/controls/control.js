// A program that is known to be right. See ../README.md.
exports.updateBoard = (/** @type {string[][]} */ board) => board;

if (require.main === module) {
  console.log(require("fs").readFileSync(0, "utf8").trim());
}
