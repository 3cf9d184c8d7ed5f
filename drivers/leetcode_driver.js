// Calls the LeetCode solution in the file that is named on the command line. See README.md.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const { pathToFileURL } = require("url");
const vm = require("vm");

const source = process.argv[2];
const text = fs.readFileSync(source, "utf8").replace(/^\uFEFF/, "");
const lines = fs.readFileSync(0, "utf8").trim().split("\n");

// Node takes `import` and `export` only in a file with this ending.
const moduleUrl = pathToFileURL("copy.mjs");

/** An expression that gives a function to call updateBoard, or undefined if there is none. */
function finder() {
  const declarations = text.matchAll(/\bclass\s+([a-z_]\w*)\s*(\{|extends\b)/gi);
  const classes = ["Solution", ...Array.from(declarations, (match) => match[1])];
  const choices = classes.flatMap((name) => [
    `typeof ${name} === "function" && ${name}.prototype?.updateBoard && ((...args) => new ${name}().updateBoard(...args))`,
    `typeof ${name} !== "undefined" && ${name}.updateBoard?.bind(${name})`,
  ]);
  choices.push(`typeof updateBoard === "function" && updateBoard`);
  return `(${choices.join(") || (")})`;
}

/** @param {unknown} error */
function show(error) {
  const message = error instanceof Error ? error.stack : error;
  console.error(String(message).split(moduleUrl.href).join(source));
}

/** @returns {Promise<Function | undefined>} */
async function load() {
  if (/^(import\s|export\s)/m.test(text)) {
    fs.writeFileSync(moduleUrl, `${text}\n;export const foundByDriver = ${finder()};`);
    return (await import(moduleUrl.href)).foundByDriver;
  }
  /** @type {{exports: any}} */
  const module = { exports: {} };
  Object.assign(globalThis, { module, exports: module.exports, require: createRequire(source) });
  const find = () => vm.runInThisContext(finder()) || module.exports.updateBoard;
  try {
    vm.runInThisContext(text, { filename: source });
  } catch (error) {
    // Tests of its own may fail once the solution is defined.
    if (!find()) {
      throw error;
    }
    show(error);
  }
  return find() || (typeof module.exports === "function" ? module.exports : undefined);
}

async function answerAll() {
  const answer = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const updateBoard = await load();
  if (!updateBoard) {
    throw new ReferenceError("there is no function or method called updateBoard");
  }
  let board = [];
  for (const line of lines) {
    if (!line.includes(" ")) {
      board.push(Array.from(line));
      continue;
    }
    const returned = updateBoard(board, line.split(" ").map(Number));
    // Waiting sends the answer off before the next call, which may never end.
    await new Promise((sent) => answer(`${JSON.stringify(returned ?? null)}\n`, sent));
    board = [];
  }
}

answerAll().catch((error) => {
  show(error);
  process.exitCode = 1;
});
