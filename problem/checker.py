"""DMOJ's checker: a point for each right line, and a hint about the first wrong one."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

from dmoj.result import CheckerResult, Result


def lines_of(output: bytes) -> list[str]:
    lines = output.decode(errors="replace").splitlines()
    return [" ".join(line.split()) for line in lines if line.strip()]


def is_misspelt(got: str, expected: str) -> bool:
    has_figure = re.findall(r"\d+", got) == re.findall(r"\d+", expected)
    # Comparing is slow on long lines, so only the start is used. No right line is that long.
    return has_figure and SequenceMatcher(None, got[:99].upper(), expected).ratio() > 0.8


def check(
    process_output: bytes,
    judge_output: bytes,
    point_value: float,
    result: Result,
    step: str,
    hints: list[str],
    **_: object,
) -> CheckerResult:
    got, expected = lines_of(process_output), lines_of(judge_output)
    has_crashed = result.result_flag != Result.AC
    if got == expected and not has_crashed:
        return CheckerResult(True, point_value)

    wrong = [index for index, line in enumerate(expected) if got[index : index + 1] != [line]]
    # The site only adds up points, so a run that is not accepted must lose at least one.
    lost = max(len(wrong), 1)
    points = point_value * (len(expected) - lost) / len(expected)
    if has_crashed:
        # With no feedback of ours, the judge keeps its own, which names the cause.
        return CheckerResult(False, points)
    # The site cuts `feedback` to 50 characters, so a whole sentence goes in `extended_feedback`.
    if len(got) != len(expected):
        return CheckerResult(False, points, f"{step}: expected {len(expected)} lines, got {len(got)}")
    first = wrong[0]
    if is_misspelt(got[first], expected[first]):
        return CheckerResult(False, points, f"output: check the words of line {first + 1}")
    return CheckerResult(False, points, f"{step}: line {first + 1} is wrong", hints[first])


# The lines that were printed before a crash or a timeout keep their points.
check.run_on_error = True  # type: ignore[attr-defined]
