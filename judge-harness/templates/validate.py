"""Fails unless the input keeps every promise of the statement. `stress` edits inputs under this."""

from __future__ import annotations

import sys


def read_numbers(count: int, low: int, high: int) -> list[int]:
    """One line of exactly `count` numbers."""
    numbers = [int(word) for word in input().split()]
    assert len(numbers) == count, f"a line has {len(numbers)} numbers, not {count}"
    assert all(low <= number <= high for number in numbers), f"a number is not in {low} to {high}"
    return numbers


[count] = read_numbers(1, 1, 200_000)
read_numbers(count, -(10**9), 10**9)
assert not sys.stdin.read().strip(), "the input goes on after its end"
