import re
import sys

lines = iter(sys.stdin.buffer.read().decode("ascii").splitlines(keepends=True))


def read_numbers(count):
    line = next(lines)
    assert line.endswith("\n")
    words = line[:-1].split(" ")
    assert len(words) == count
    assert all(re.fullmatch(r"0|-?[1-9][0-9]*", word) for word in words)
    return [int(word) for word in words]


games, wins = read_numbers(2)
assert 1 <= games <= 10**9 and 0 <= wins <= games
assert next(lines, None) is None
