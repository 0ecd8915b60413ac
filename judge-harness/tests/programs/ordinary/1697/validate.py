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


start, goal = read_numbers(2)
assert 0 <= start <= 100000 and 0 <= goal <= 100000
assert next(lines, None) is None
