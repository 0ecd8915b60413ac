"""A special judge, called as `check INPUT OUTPUT ANSWER`. Reaching the end accepts the output.

This starter accepts the answer's words in any order. Put the problem's own rule in its place.
The output may be anything at all, so check it before you use it: an exception is not a wrong answer.
"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import NoReturn


def read_words(argument: int) -> list[str]:
    return Path(sys.argv[argument]).read_text(encoding="utf-8", errors="replace").split()


def wrong_answer(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(1)


given = read_words(1)
output = read_words(2)
answer = read_words(3)

if sorted(output) != sorted(answer):
    wrong_answer("these are not the answer's words")
