import random
import sys

random.seed(int(sys.argv[1]))

rows = random.randint(2, 5)
columns = random.randint(2, 5)
maze = [[random.choice("011") for _ in range(columns)] for _ in range(rows)]

# Open one path, so that the exit can be reached.
steps = [(1, 0)] * (rows - 1) + [(0, 1)] * (columns - 1)
random.shuffle(steps)
row = 0
column = 0
maze[0][0] = "1"
for down, right in steps:
    row += down
    column += right
    maze[row][column] = "1"

print(rows, columns)
for line in maze:
    print("".join(line))
