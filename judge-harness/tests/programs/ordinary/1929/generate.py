import random
import sys

random.seed(int(sys.argv[1]))

# The range must hold a prime.
while True:
    low = random.randint(1, 100)
    high = random.randint(low, 200)
    if any(all(n % d for d in range(2, n)) for n in range(max(low, 2), high + 1)):
        break
print(low, high)
