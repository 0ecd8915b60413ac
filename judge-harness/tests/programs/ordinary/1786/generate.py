import random
import sys

random.seed(int(sys.argv[1]))

print("".join(random.choices("ab", k=random.randint(1, 20))))
print("".join(random.choices("ab", k=random.randint(1, 6))))
