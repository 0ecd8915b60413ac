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


def is_prime(number):
    return number > 1 and all(number % factor for factor in range(2, int(number**0.5) + 1))


low, high = read_numbers(2)
assert 1 <= low <= high <= 1000000
assert any(is_prime(number) for number in range(low, high + 1))
assert next(lines, None) is None
