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


count, needed = read_numbers(2)
assert 1 <= count <= 10000 and count <= needed <= 1000000
cables = [read_numbers(1)[0] for _ in range(count)]
assert all(1 <= cable < 2**31 for cable in cables)
assert sum(cables) >= needed
assert next(lines, None) is None
