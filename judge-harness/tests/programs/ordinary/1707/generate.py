import random
import sys

random.seed(int(sys.argv[1]))

tests = random.randint(2, 5)
print(tests)
for _ in range(tests):
    vertices = random.randint(2, 7)
    edges = random.randint(1, 7)
    print(vertices, edges)
    for _ in range(edges):
        print(*random.sample(range(1, vertices + 1), 2))
