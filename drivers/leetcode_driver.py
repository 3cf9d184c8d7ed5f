"""Calls the LeetCode solution in the file that is named on the command line. See README.md."""

from __future__ import annotations

import json
import os
import sys
import threading
import traceback
import types
from collections.abc import Callable
from typing import Any

# LeetCode imports each of these, and all the names in it. Where two have a name, the later one wins.
MODULES = [
    *["typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"],
    *["statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"],
]

# This is room for several calls on each of 2,500 squares, and still a quick end to a recursion that has none.
MAX_CALLS = 20_000
STACK_BYTES = 128 * 1024 * 1024

SHOWN_CALLS = 3
SOURCE = sys.argv[1]


def show(error: BaseException) -> None:
    """Prints the error as Python does, but with only the innermost calls of the solution's own."""
    calls = [call for call in traceback.walk_tb(error.__traceback__) if call[0].f_code.co_filename == SOURCE]
    sys.stderr.writelines(traceback.StackSummary.extract(iter(calls[-SHOWN_CALLS:])).format())
    sys.stderr.writelines(traceback.format_exception_only(type(error), error))


def find(names: dict[str, Any]) -> Callable[..., object] | None:
    """What calls updateBoard on a new object, if there is an updateBoard."""
    for value in [names.get("Solution"), *names.values()]:
        if isinstance(value, type) and hasattr(value, "updateBoard"):
            return lambda board, click, owner=value: owner().updateBoard(board, click)
    function = names.get("updateBoard")
    if isinstance(function, types.FunctionType) and function.__code__.co_varnames[:1] == ("self",):
        # These are methods that were copied without their class.
        methods = {name: value for name, value in names.items() if isinstance(value, types.FunctionType)}
        return find({"Solution": type("Solution", (), methods)})
    return function


def load() -> Callable[..., object]:
    sys.path.append(os.path.dirname(SOURCE))
    names = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
    imports = [f"from {module} import *" for module in MODULES] + [f"import {module}" for module in MODULES]
    exec("\n".join(imports), names)  # noqa: S102
    try:
        with open(SOURCE, "rb") as file:
            exec(compile(file.read(), SOURCE, "exec", dont_inherit=True), names)  # noqa: S102
    except BaseException as error:
        # Tests of its own may fail, or exit, once the solution is defined.
        if find(names) is None:
            raise
        show(error)
    update_board = find(names)
    if update_board is None:
        raise NameError("there is no function or method called updateBoard")
    return update_board


def answer_all() -> None:
    lines = sys.stdin.read().splitlines()
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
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
        show(error)
        sys.stderr.flush()
        os._exit(1)


sys.setrecursionlimit(MAX_CALLS)
threading.stack_size(STACK_BYTES)
thread = threading.Thread(target=answer_all)
thread.start()
thread.join()
