"""DMOJ's checker: a point for each right line, and a hint about the first wrong one."""

import re
from difflib import SequenceMatcher

from dmoj.result import CheckerResult


def lines_of(output: bytes) -> list[str]:
    lines = output.decode(errors="replace").splitlines()
    return [" ".join(line.split()) for line in lines if line.strip()]


def is_misspelt(got: str, expected: str) -> bool:
    has_figure = re.findall(r"\d+", got) == re.findall(r"\d+", expected)
    # Comparing is slow on long lines, so only the start is used. No right line is that long.
    return has_figure and SequenceMatcher(None, got[:99].upper(), expected).ratio() > 0.8


def check(
    process_output: bytes, judge_output: bytes, point_value: float, step: str, hints: list[str], **_: object
) -> CheckerResult:
    got, expected = lines_of(process_output), lines_of(judge_output)
    wrong = [index for index, line in enumerate(expected) if got[index : index + 1] != [line]]
    points = point_value * (len(expected) - len(wrong)) / len(expected)
    # The site cuts `feedback` to 50 characters, so a whole sentence goes in `extended_feedback`.
    if len(got) != len(expected):
        return CheckerResult(False, points, f"{step}: expected {len(expected)} lines, got {len(got)}")
    if not wrong:
        return CheckerResult(True, points)
    first = wrong[0]
    if is_misspelt(got[first], expected[first]):
        return CheckerResult(False, points, f"output: check the words of line {first + 1}")
    return CheckerResult(False, points, f"{step}: line {first + 1} is wrong", hints[first])


# The lines that were printed before a crash keep their points.
check.run_on_error = True  # type: ignore[attr-defined]
