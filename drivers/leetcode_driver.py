"""Calls the LeetCode solution in the file that is named on the command line. See README.md."""

from __future__ import annotations  # noqa: I001

import __future__
import ast
import functools
import json
import os
import sys
import threading
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

# LeetCode imports each of these, and all the names in it. Where two have a name, the later one wins.
MODULES = [
    *["typing", "string", "re", "datetime", "array", "collections", "heapq", "bisect", "copy", "math", "random"],
    *["statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"],
]

# This is room for several calls on each of 2,500 squares, and still a quick end to a recursion that has none.
MAX_CALLS = 20_000
STACK_BYTES = 128 * 1024 * 1024

SHOWN_CALLS = 3

# The argument is taken away, since the solution might take it for an input file of its own.
SOURCE = sys.argv.pop()
FOLDER = os.path.dirname(os.path.realpath(SOURCE))

# No file can be imported by this name, so the solution hides none of its neighbours.
MODULE_NAME = "<solution>"


def show(error: BaseException) -> None:
    """Prints the error as Python does, but with only the innermost calls of the user's own."""

    def is_users(file: str) -> bool:
        return file == SOURCE or (os.path.dirname(file) == FOLDER and file != __file__)

    calls = [call for call in traceback.walk_tb(error.__traceback__) if is_users(call[0].f_code.co_filename)]
    sys.stderr.writelines(traceback.StackSummary.extract(iter(calls[-SHOWN_CALLS:])).format())
    sys.stderr.writelines(traceback.format_exception_only(type(error), error))


def classes_among(values: Iterable[object], outer_name: str = "") -> Iterator[type]:
    """Each class among the values, and then the classes that the solution has written inside it."""
    for value in values:
        if isinstance(value, type) and value.__qualname__.startswith(outer_name):
            yield value
            if value.__module__ == MODULE_NAME:
                yield from classes_among(vars(value).values(), f"{value.__qualname__}.")


def find(names: dict[str, Any]) -> Callable[..., object] | None:
    """What calls updateBoard on a new object, if there is an updateBoard."""
    classes = classes_among([names.get("Solution"), *names.values()])
    owners: list[Any] = [owner for owner in classes if hasattr(owner, "updateBoard")]
    if owners:
        owner = next((owner for owner in owners if owner.__name__ == "Solution"), owners[0])
        return lambda board, click: owner().updateBoard(board, click)
    function = names.get("updateBoard")
    if isinstance(function, types.FunctionType) and function.__code__.co_varnames[:1] == ("self",):
        # These are methods that were copied without their class.
        methods = {name: value for name, value in names.items() if isinstance(value, types.FunctionType)}
        return find({"Solution": type("Solution", (), methods)})
    return function


def is_own(value: object) -> bool:
    """Whether the file itself has written this function or class, and the class's updateBoard if it has one."""
    if isinstance(value, type):
        value = next((base for base in value.__mro__ if "updateBoard" in vars(base)), value)
    return callable(value) and getattr(value, "__module__", None) == MODULE_NAME


def defines_update_board(statement: ast.stmt) -> bool:
    for node in ast.walk(statement):
        if isinstance(node, ast.FunctionDef) and node.name == "updateBoard":
            return True
        if isinstance(node, ast.Name) and node.id == "updateBoard" and isinstance(node.ctx, ast.Store):
            return True
    return False


def leetcode_names() -> dict[str, Any]:
    """The names of a new module, which holds what LeetCode supplies."""
    names = vars(sys.modules.setdefault(MODULE_NAME, types.ModuleType(MODULE_NAME)))
    names["__file__"] = SOURCE
    # Python 3.8 lacks this, and LeetCode's has it.
    names["cache"] = functools.lru_cache(maxsize=None)
    imports = [f"from {module} import *" for module in MODULES] + [f"import {module}" for module in MODULES]
    exec("\n".join(imports), names)  # noqa: S102
    return names


def put_neighbours_first() -> None:
    """Lets the solution import the files beside it, as `python SOURCE` does."""
    sys.path.insert(0, FOLDER)
    for module in MODULES:
        if module not in sys.builtin_module_names and os.path.exists(os.path.join(FOLDER, f"{module}.py")):
            del sys.modules[module]


def load() -> Callable[..., object]:
    with open(SOURCE, "rb") as file:
        text = file.read()
    flags = compile(text, SOURCE, "exec", dont_inherit=True).co_flags & __future__.annotations.compiler_flag
    if sys.version_info < (3, 10):
        # LeetCode's Python takes types such as `list[str] | None`, so an older one must not work them out.
        flags = __future__.annotations.compiler_flag
    names = leetcode_names()
    put_neighbours_first()
    # What the file defines comes before what it imports, even if an import takes its name afterwards.
    own_names: dict[str, Any] = {}
    # The statements run one at a time, so that a test of its own that fails does not hide a later version.
    for statement in ast.parse(text, SOURCE).body:
        try:
            exec(compile(ast.Module([statement], []), SOURCE, "exec", flags, dont_inherit=True), names)  # noqa: S102
        except BaseException as error:
            if find(names) is None or defines_update_board(statement):
                raise
            show(error)
        own_names.update({name: value for name, value in names.items() if is_own(value)})
        if "updateBoard" in names and defines_update_board(statement):
            # A decorator from another file may have wrapped it.
            own_names["updateBoard"] = names["updateBoard"]
    update_board = find(own_names) or find(names)
    if update_board is None:
        raise NameError("there is no function or method called updateBoard")
    return update_board


def answer_all() -> None:
    lines = sys.stdin.read().splitlines()
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    exit_code = 0
    try:
        update_board = load()
        board: list[list[str]] = []
        for line in lines:
            if " " not in line:
                board.append(list(line))
                continue
            returned = update_board(board, [int(number) for number in line.split()])
            print(json.dumps(returned, default=repr), file=answers, flush=True)
            board = []
    except BaseException as error:  # noqa: BLE001
        exit_code = 1
        show(error)
    sys.stderr.flush()
    # A thread that the solution has left running must not keep the process alive.
    os._exit(exit_code)


sys.setrecursionlimit(MAX_CALLS)
threading.stack_size(STACK_BYTES)
thread = threading.Thread(target=answer_all)
thread.start()
thread.join()
