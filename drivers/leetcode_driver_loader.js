// Runs a file as Node would, and finds its updateBoard, whether or not that is exported.
// Node itself says whether the file is a script or a module, where its statements end, and what its names are.
"use strict";

const { spawnSync } = require("child_process");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { pathToFileURL } = require("url");
const { TextDecoder } = require("util");
const vm = require("vm");

/**
 * @typedef {(name: string) => any} LookUp Gives the value of a name at the top level of the file.
 * @typedef {(code: string) => () => Promise<any>} Compiler Its result runs the code, and gives what that exports.
 * @typedef {{written: Function, call: Function}} Found An updateBoard as it is written, and what calls it.
 * @typedef {{finished: number, lookUp: LookUp, exported?: any, failure?: {error: unknown}}} Run
 */

const WORD = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const DEFINITION = /updateBoard\s*=[^=]|function\s+updateBoard/;

/**
 * @param {string} source
 * @param {string} specifier
 */
async function importBeside(source, specifier) {
  const requireBeside = createRequire(source);
  const found = requireBeside.resolve(specifier);
  if (found.endsWith(".json")) {
    return { default: requireBeside(found) };
  }
  return import(path.isAbsolute(found) ? pathToFileURL(found).href : found);
}

/**
 * @param {string} source
 * @returns {Compiler}
 */
function asScript(source) {
  const options = {
    filename: source,
    importModuleDynamically: (/** @type {string} */ specifier) => importBeside(source, specifier),
  };
  return (code) => {
    const body = vm.compileFunction(code, ["exports", "require", "module", "__filename", "__dirname"], options);
    return async () => {
      const module = { exports: {} };
      body.call(module.exports, module.exports, createRequire(source), module, source, path.dirname(source));
      return module.exports;
    };
  };
}

/**
 * @param {string} source
 * @returns {Compiler}
 */
function asModule(source) {
  const meta = { url: pathToFileURL(source).href, filename: source, dirname: path.dirname(source) };
  const link = async (/** @type {string} */ specifier) => {
    const imported = await importBeside(source, specifier);
    const module = new vm.SyntheticModule(Object.keys(imported), () => {
      Object.entries(imported).forEach(([name, value]) => module.setExport(name, value));
    });
    return module;
  };
  return (code) => {
    const module = new vm.SourceTextModule(code, {
      identifier: source,
      initializeImportMeta: (own) => Object.assign(own, meta),
      importModuleDynamically: (specifier) => importBeside(source, specifier),
    });
    return async () => {
      await module.link(link);
      await module.evaluate();
      return module.namespace;
    };
  };
}

/**
 * @param {Compiler} compiler
 * @param {string} code
 * @returns {any} The error that keeps the code from compiling, if there is one.
 */
function syntaxError(compiler, code) {
  try {
    compiler(code);
    return undefined;
  } catch (error) {
    return error;
  }
}

/**
 * If the text is neither a script nor a module, this throws the error of the one that got further.
 * @param {string} source
 * @param {string} text
 */
function chooseCompiler(source, text) {
  const scriptError = syntaxError(asScript(source), text);
  if (!scriptError && !/\.mjs$/i.test(source)) {
    return asScript(source);
  }
  const moduleError = syntaxError(asModule(source), text);
  if (!moduleError) {
    return asModule(source);
  }
  if (scriptError && scriptError.message === moduleError.message) {
    throw scriptError;
  }
  // `vm` does not say where a module's error is, but `node --check` does.
  const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], { input: text });
  const placed = String(stderr).replace(/^.*\[(stdin|eval1)\]/, () => source);
  const line = (/** @type {string} */ message) => Number((/:(\d+)$/m.exec(message) || [])[1]);
  throw scriptError && line(scriptError.stack) >= line(placed) ? scriptError : placed;
}

/**
 * Cuts the text at each line end that lies between two statements of the top level.
 * @param {Compiler} compiler
 * @param {string} text
 */
function splitIntoStatements(compiler, text) {
  const statements = [];
  let start = 0;
  for (let end = text.indexOf("\n") + 1; end > 0; end = text.indexOf("\n", end) + 1) {
    const above = text.slice(0, end);
    if (!syntaxError(compiler, above) && !syntaxError(compiler, `${above};${text.slice(end)}`)) {
      statements.push(text.slice(start, end));
      start = end;
    }
  }
  return [...statements, text.slice(start)];
}

/**
 * Runs the statements, with a call between each two that tells us how far they have got.
 * @param {Compiler} compiler
 * @param {string[]} statements
 * @param {string} opening Code to put before the first statement.
 * @returns {Promise<Run>}
 */
async function run(compiler, statements, opening) {
  /** @type {Run} */
  const result = { finished: 0, lookUp: () => undefined };
  const mark = (/** @type {number} */ finished, /** @type {LookUp} */ lookUp) => {
    Object.assign(result, { finished, lookUp });
  };
  Object.assign(globalThis, { leetcode_driver_mark: mark });
  const marked = statements.map((statement, index) => statement + markAfter(index + 1));
  try {
    result.exported = await compiler(opening + marked.join(""))();
  } catch (error) {
    result.failure = { error };
  }
  return result;
}

/** @param {number} count */
function markAfter(count) {
  return `;leetcode_driver_mark(${count}, (leetcode_driver_name) => eval(leetcode_driver_name));`;
}

/**
 * The updateBoard of this class or object, if it has one.
 * @param {any} owner
 * @returns {Found | undefined}
 */
function methodOf(owner) {
  if (typeof Object(owner).updateBoard === "function") {
    return { written: owner.updateBoard, call: owner.updateBoard.bind(owner) };
  }
  // A class may also get the method from its constructor, which is worth trying on LeetCode's own.
  if (typeof owner === "function" && owner.prototype && (owner.prototype.updateBoard || owner.name === "Solution")) {
    const written = new owner().updateBoard;
    if (typeof written === "function") {
      return { written, call: (/** @type {unknown[]} */ ...args) => new owner().updateBoard(...args) };
    }
  }
  return undefined;
}

/**
 * Every word of the text is looked up, so a word that is no name does no harm.
 * What the file itself defines comes before what it imports.
 * @param {string} text
 * @param {Run} run
 */
function findUpdateBoard(text, { lookUp, exported }) {
  const bare = (/** @type {unknown} */ value) =>
    typeof value === "function" ? { written: value, call: value } : undefined;
  const main = () => exported.default || exported;
  const tries = [
    () => methodOf(lookUp("Solution")),
    () => bare(lookUp("updateBoard")),
    ...Array.from(new Set(text.match(WORD)), (word) => () => methodOf(lookUp(word))),
    () => methodOf(exported) || methodOf(exported.Solution) || methodOf(main()) || bare(main()),
  ];
  let imported;
  for (const attempt of tries) {
    try {
      const found = attempt();
      if (found && text.includes(String(found.written))) {
        return found.call;
      }
      imported = imported || (found && found.call);
    } catch {
      // The word is not a name here, or has no value yet.
    }
  }
  return imported;
}

/**
 * Runs the file again and again, each time without the test of its own that has stopped it. Going on
 * with what was defined by then would test an earlier version, where there is a later one below.
 * @param {Compiler} compiler
 * @param {string} text
 * @param {(error: unknown) => void} show
 */
async function runPastItsTests(compiler, text, show) {
  const statements = splitIntoStatements(compiler, text);
  // Strict mode has no `with`. It must be asked for again, since our mark now comes first.
  const mode = syntaxError(compiler, `${text}with (0);`) ? '"use strict"' : "";
  for (;;) {
    const result = await run(compiler, statements, mode + markAfter(0));
    const stopper = statements[result.finished];
    if (stopper === undefined) {
      return result;
    }
    if (result.failure) {
      if (!findUpdateBoard(text, result) || DEFINITION.test(stopper)) {
        throw result.failure.error;
      }
      show(result.failure.error);
    }
    // Its line ends stay, so that every line keeps its number.
    statements[result.finished] = stopper.replace(/[^\n]/g, "");
  }
}

/**
 * @param {string} source
 * @param {(error: unknown) => void} show This is given each error that is passed over.
 * @returns {Promise<Function>}
 */
async function load(source, show) {
  const saved = new TextDecoder().decode(fs.readFileSync(source));
  const text = `${saved.replace(/^#!/, "//").replace(/\r\n?/g, "\n")}\n`;
  const compiler = chooseCompiler(source, text);
  let result = await run(compiler, [text], "");
  if (result.finished === 0) {
    result = await runPastItsTests(compiler, text, show);
  }
  const updateBoard = findUpdateBoard(text, result);
  if (!updateBoard) {
    throw "ReferenceError: there is no function or method called updateBoard";
  }
  return updateBoard;
}

module.exports = { load };
