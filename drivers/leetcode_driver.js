// Calls the LeetCode solution in the file that is named on the command line. See README.md.
// Long-lived Linux systems still have Node 12, so nothing newer is used here.
"use strict";

const fs = require("fs");
const { load } = require("./leetcode_driver_loader.js");

// The argument is taken away, since the solution might take it for an input file of its own.
const [source] = process.argv.splice(2);
const lines = fs.readFileSync(0, "utf8").trim().split("\n");

const LODASH = /^_ is not defined|^Cannot find module 'lodash/;
const DATA_STRUCTURES = new RegExp(
  "^((Min|Max)?(PriorityQueue|Heap)|Queue|Deque|Stack|(Doubly)?LinkedList|EnhancedSet|BinarySearchTree|AvlTree|Trie" +
    "|(Directed)?Graph) is not defined|^Cannot find module '@datastructures-js",
);

/** @param {any} error */
function show(error) {
  const isError = error instanceof Error;
  console.error(isError ? error.stack : error);
  if (isError && LODASH.test(error.message)) {
    console.error("LeetCode supplies that from lodash, which this test does not have.");
  } else if (isError && DATA_STRUCTURES.test(error.message)) {
    console.error("LeetCode supplies that from datastructures-js, which this test does not have.");
  }
}

const write = process.stdout.write.bind(process.stdout);
const exit = process.exit.bind(process);

/** Stands in for `process.exit`, which tests of the solution's own may call. */
function refuseToExit() {
  throw new Error("process.exit was called outside updateBoard");
}

async function answerAll() {
  Object.assign(process, { exit: refuseToExit });
  const updateBoard = await load(source, show);
  let board = [];
  for (const line of lines) {
    if (!line.includes(" ")) {
      board.push(Array.from(line));
      continue;
    }
    Object.assign(process, { exit });
    const returned = updateBoard(board, line.split(" ").map(Number));
    Object.assign(process, { exit: refuseToExit });
    // Waiting sends the answer off before the next call, which may never end.
    await new Promise((sent) => write(`${JSON.stringify(returned) || "null"}\n`, sent));
    board = [];
  }
}

/**
 * A timer that the solution has left running must not keep the process alive.
 * @param {number} code
 */
function finish(code) {
  process.stderr.write("", () => exit(code));
}

process.stdout.write = process.stderr.write.bind(process.stderr);
// Tests of its own may also fail later, in a timer or a promise.
process.on("uncaughtException", show);
process.on("unhandledRejection", show);
answerAll().then(
  () => finish(0),
  (error) => {
    show(error);
    finish(1);
  },
);
