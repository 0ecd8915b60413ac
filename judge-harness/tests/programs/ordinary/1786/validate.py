import re
import sys

data = sys.stdin.buffer.read()
assert re.fullmatch(rb"[A-Za-z ]{1,1000000}\n[A-Za-z ]{1,1000000}\n", data)
