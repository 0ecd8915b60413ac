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


cities, buses = read_numbers(2)
assert 1 <= cities <= 500 and 1 <= buses <= 6000
for _ in range(buses):
    source, target, duration = read_numbers(3)
    assert 1 <= source <= cities and 1 <= target <= cities
    assert -10000 <= duration <= 10000
assert next(lines, None) is None
