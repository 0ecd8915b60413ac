"""Runs a helper under `python3 -S`, as `launch.py SCRIPT ARGUMENTS...` or as `launch.py --serve SCRIPT`."""

from __future__ import annotations

import os
import site
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType

# For a generator it is `steered`, `seeded` or `largest`.
RANDOM_VARIABLE = "JUDGE_RANDOM"
# More than the launcher and the fork server have above the helper.
OWN_FRAMES = 20
HIGHEST_LIMIT = 2**31 - 1


class InstalledPackages:
    """Setting them up can take ten times as long as a small helper, so it waits for an import."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        import importlib.util

        sys.meta_path.remove(self)
        site.main()
        return importlib.util.find_spec(name)


def compiled(script: str) -> CodeType:
    with open(script, "rb") as source:
        return compile(source.read(), script, "exec", dont_inherit=True)


def hide_own_frames() -> None:
    """A helper may recurse as deep as its limit allows under plain `python3`."""
    set_limit = sys.setrecursionlimit
    get_limit = sys.getrecursionlimit
    vars(sys).update(
        setrecursionlimit=lambda limit: set_limit(min(limit + OWN_FRAMES, HIGHEST_LIMIT)),
        getrecursionlimit=lambda: get_limit() - OWN_FRAMES,
    )
    sys.setrecursionlimit(get_limit())


def start_with_the_highest() -> None:
    """`randint` and `randrange` give their highest value until a call is repeated, as in a loop."""
    import random

    by_chance = random.Random.randrange
    sites: set[tuple[int, int]] = set()

    def randrange(self: random.Random, start: int, stop: int | None = None, step: int = 1) -> int:
        value = by_chance(self, start, stop, step)
        if vars(random.Random)["randrange"] is by_chance:
            return value

        caller = sys._getframe(1)
        if caller.f_code.co_name == "randint":
            caller = sys._getframe(2)
        site = (caller.f_lineno, caller.f_lasti)
        if site in sites:
            setattr(random.Random, "randrange", by_chance)  # noqa: B010
            return value
        sites.add(site)
        return (range(start) if stop is None else range(start, stop, step))[-1]

    setattr(random.Random, "randrange", randrange)  # noqa: B010
    vars(random).update(randrange=vars(random)["_inst"].randrange)


def run(code: CodeType, arguments: list[str]) -> None:
    """Runs the script as `__main__`, and reports an exception as if nothing stood above it."""
    mode = os.environ.pop(RANDOM_VARIABLE, None)
    if mode == "steered":
        import steered_random

        steered_random.install()
    elif mode is not None:
        import random

        random.seed(" ".join(arguments))
        if mode == "largest":
            start_with_the_highest()

    script = code.co_filename
    sys.argv = [script, *arguments]
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    sys.meta_path.append(InstalledPackages())
    helper = sys.modules["__main__"] = type(sys)("__main__")
    vars(helper).update(__file__=script, __builtins__=__builtins__)
    try:
        exec(code, vars(helper))
    except Exception as error:
        traceback = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(traceback), traceback)
        sys.exit(1)


def main() -> None:
    # Python would clear this module's names once the helper has taken its place.
    sys.modules["launch"] = sys.modules["__main__"]
    site.setquit()
    hide_own_frames()
    if sys.argv[1] != "--serve":
        run(compiled(sys.argv[1]), sys.argv[2:])
        return

    import fork_server

    code = compiled(sys.argv[2])
    fork_server.preload(code)
    fork_server.serve(lambda arguments: run(code, arguments))


main()
