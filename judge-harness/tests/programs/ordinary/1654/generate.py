import random
import sys

random.seed(int(sys.argv[1]))

count = random.randint(1, 5)
cables = [random.randint(1, 100) for _ in range(count)]
needed = random.randint(count, min(20, sum(cables)))
print(count, needed)
for cable in cables:
    print(cable)
