"""Starts Python once, and forks for each run of one helper. `runner/fork_server.rs` is the other side.

Stdout is a socket. A request is its length, and then fields that each end with a zero byte: the paths of
the three streams, the number of arguments, the arguments, and changes to the environment. The first reply
is the child's id. The second is its wait status, its CPU time in microseconds, and its peak memory in KB.
Every number is a text of `NUMBER_WIDTH` characters.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import atexit
import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import NoReturn

NUMBER_WIDTH = 20
# Importing these has no effect that a fork would share. `random` takes a new seed in each child.
PRELOADABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal", "fractions"),
    *("functools", "heapq", "itertools", "json", "math", "operator", "queue", "random", "re"),
    *("statistics", "string", "threading", "time", "typing", "argparse"),
}


def preload(code: CodeType) -> None:
    """Imports the dice and what the script names, unless the user has a module of such a name."""
    folder = os.path.dirname(os.path.realpath(code.co_filename))
    if PRELOADABLE & {name.split(".")[0] for name in os.listdir(folder)}:
        return
    for name in PRELOADABLE.intersection(code.co_names):
        __import__(name)
    __import__("steered_random")


def serve(run: Callable[[list[str]], None]) -> None:
    control = os.dup(1)
    # The collector would touch every old object in each child, and so copy its page.
    gc.freeze()

    while length := read_exactly(control, NUMBER_WIDTH):
        fields = os.fsdecode(read_exactly(control, int(length))).split("\0")[:-1]
        modes = [os.O_RDONLY, os.O_WRONLY, os.O_WRONLY]
        streams = [os.open(path, mode) for path, mode in zip(fields, modes)]
        first_change = 4 + int(fields[3])

        child = os.fork()
        if child == 0:
            os.close(control)
            become_helper(streams, fields[first_change:])
            leave(status_of(run, fields[4:first_change]))

        for stream in streams:
            os.close(stream)
        supervise(control, child)


def read_exactly(descriptor: int, count: int) -> bytes:
    """Gives less only at the end."""
    data = b""
    while len(data) < count and (more := os.read(descriptor, count - len(data))):
        data += more
    return data


def reply(control: int, *numbers: int) -> None:
    os.write(control, b"".join(b"%*d" % (NUMBER_WIDTH, number) for number in numbers))


def supervise(control: int, child: int) -> None:
    # The child does this too, and whichever comes second may be refused.
    try:
        os.setpgid(child, child)
    except OSError:
        pass
    reply(control, child)

    # Until it is reaped, its id cannot pass to a stranger.
    os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
    try:
        os.killpg(child, _signal.SIGKILL)
    except OSError:
        pass
    _, status, usage = os.wait4(child, 0)
    reply(control, status, round(1e6 * (usage.ru_utime + usage.ru_stime)), usage.ru_maxrss)

    # The runner then sees this end as it sees that of a child of its own.
    os.kill(os.getppid(), _signal.SIGCHLD)


def become_helper(streams: list[int], changes: list[str]) -> None:
    os.setpgid(0, 0)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)

    for change in changes:
        name, is_set, value = change.partition("=")
        if is_set:
            os.environ[name] = value
        else:
            os.environ.pop(name, None)


def status_of(run: Callable[[list[str]], None], arguments: list[str]) -> int:
    try:
        run(arguments)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except BaseException:
        sys.excepthook(*sys.exc_info())
        return 1
    return 0


def leave(status: int) -> NoReturn:
    """Does what a helper can notice of Python's own shutdown. All of it would cost more than the fork."""
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush_files()

        # This runs the `__del__` of what the helper holds, which may print too.
        del sys.modules["__main__"]
        gc.collect()
        flush_files()
    finally:
        os._exit(status)


def flush_files() -> None:
    kinds = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
    opened = [thing for thing in gc.get_objects() if type(thing) in kinds]
    for file in [sys.stdout, *opened, sys.__stdout__, sys.stderr]:
        try:
            if file is not None:
                file.flush()
        except (OSError, ValueError, AttributeError):
            pass
