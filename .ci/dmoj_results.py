"""Runs dmoj-cli, and prints what it would send to the site: it keeps the points and the hints to itself."""

from dmoj import cli
from dmoj.result import Result


def show(_manager: object, _position: int, result: Result) -> None:
    verdict = result.readable_codes()[0]
    print(f"{verdict} {result.points:g}/{result.total_points:g} {result.feedback}: {result.extended_feedback}")


cli.LocalPacketManager.test_case_status_packet = show
cli.main()
