"""The answer by the plainest method there is. It may be slow: `stress` compares what it can afford."""

import sys

numbers = [int(word) for word in sys.stdin.read().split()]

raise NotImplementedError(f"write the brute force; it read {len(numbers)} numbers")
