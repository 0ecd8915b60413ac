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


rows, columns = read_numbers(2)
assert 2 <= rows <= 100 and 2 <= columns <= 100
unseen = set()
for row in range(rows):
    line = next(lines)
    assert re.fullmatch(r"[01]+\n", line) and len(line) == columns + 1
    unseen.update((row, column) for column in range(columns) if line[column] == "1")

goal = (rows - 1, columns - 1)
assert (0, 0) in unseen and goal in unseen
unseen.remove((0, 0))
stack = [(0, 0)]
while stack:
    row, column = stack.pop()
    for cell in [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]:
        if cell in unseen:
            unseen.remove(cell)
            stack.append(cell)
assert goal not in unseen
assert next(lines, None) is None
