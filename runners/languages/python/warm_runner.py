"""The warm runner for Python. It forks for each case or, with GRIDPROOF_RESETS, runs them all in one process (reset.py).

The protocol is in runners/program/warm-runner.ts.
"""

import atexit
import builtins
import gc
import os
import sys

TYPE_CHECKING: bool = False
if TYPE_CHECKING:
    from typing import BinaryIO, Callable

# Importing `types` for these would hide a module of the user's with that name.
ModuleType: type = type(sys)
NOTHING: object = compile("", "", "exec")
CodeType: type = type(NOTHING)

INPUT: int = 0
OUTPUT: int = 1
ERRORS: int = 2
REQUESTS: int = 3
RESULTS: int = 4
LENGTH_DIGITS: int = 8
# macOS gives the peak of memory in bytes, and other systems in kilobytes.
PEAK_UNITS_PER_KILOBYTE: int = 1024 if sys.platform == "darwin" else 1
# Importing these costs more than a small case, and leaves nothing behind that a case could see.
PRELOADED: "list[str]" = """array bisect collections copy dataclasses datetime decimal enum fractions functools
    heapq itertools json math operator queue random re statistics string threading typing""".split()
MOST_DEPTH: int = 2**31 - 1
CASES_ON_ONE_CORE: int = 16
# The place of a process's core among the fields of /proc/self/stat that follow its name.
CORE_FIELD: int = 36
# Counts the calls that a program can nest. In a process of its own, that is one less than the recursion limit.
MEASURE_DEPTH: str = """
def descend(depth):
    try:
        return descend(depth + 1)
    except RecursionError:
        return depth
reached = descend(1)
"""
# What nearly every solution does with its streams.
READ_AND_PRINT: str = """
from sys import stdin
lines = [list(map(len, input().split())), stdin.readline().rstrip().split()]
lines.append(lines.pop())
print(len(lines), stdin.read().strip(), flush=True)
"""


def import_standard(names: "set[str]") -> None:
    """The user's modules must not run in the runner, so their folders are left out of the search."""
    whole_path: "list[str]" = sys.path[:]
    sys.path[:] = sys.modules["gridproof_imports"].LIBRARY
    for name in names:
        __import__(name)
    sys.path[:] = whole_path


def names_in(code: CodeType) -> "set[str]":
    """The global names and the attributes that some code uses, also within its functions."""
    inner: "list[set[str]]" = [names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType)]
    return set(code.co_names).union(*inner)


def preload(names: "set[str]") -> None:
    """Imports the standard modules among the names, unless one of the user's would be hidden by that."""
    before: "set[str]" = set(sys.modules)
    import_standard(names.intersection(PRELOADED))
    added: "set[str]" = set(sys.modules) - before
    if any(sys.modules["gridproof_imports"].is_users_module(name) for name in added):
        for name in added:
            del sys.modules[name]


def execute(program: CodeType, namespace: "dict[str, object]") -> None:
    exec(program, namespace)


def count_own_frames() -> int:
    """How much of the recursion limit the runner uses up. It is called from as deep as `run_case` is."""
    namespace: "dict[str, object]" = {}
    # Python 3.11 counts a call differently once it has made it often.
    for _ in range(100):
        execute(NOTHING, namespace)
    execute(compile(MEASURE_DEPTH, "<depth>", "exec"), namespace)
    return sys.getrecursionlimit() - 1 - namespace["reached"]


def hide_own_frames(frames: int) -> None:
    """Raises the recursion limit by the runner's frames, so that recursion ends where it would without them."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit

    def setrecursionlimit(limit: int) -> None:
        # A value that Python refuses goes to it unchanged.
        is_usual: bool = isinstance(limit, int) and 0 < limit <= MOST_DEPTH
        set_limit(min(limit + frames, MOST_DEPTH) if is_usual else limit)

    def getrecursionlimit() -> int:
        return get_limit() - frames

    def one_deeper(start: "Callable[[object], None]") -> "Callable[[object], None]":
        return lambda thread: start(thread)

    setrecursionlimit(get_limit())
    sys.setrecursionlimit, sys.getrecursionlimit = setrecursionlimit, getrecursionlimit
    # A new thread has none of the runner's frames below it, so it is given as many.
    if "threading" in sys.modules:
        thread_class: type = sys.modules["threading"].Thread
        for _ in range(frames):
            thread_class._bootstrap = one_deeper(thread_class._bootstrap)


def fill_caches() -> None:
    """Has Python look up the usual methods once. Each child would do that again, and copy the pages that it writes to."""
    streams: "tuple[object, object]" = sys.stdin, sys.stdout
    with open(__file__) as sys.stdin, open(os.devnull, "w") as sys.stdout:
        execute(compile(READ_AND_PRINT, "<caches>", "exec"), {})
    sys.stdin, sys.stdout = streams


class Cores:
    """Keeps the runner and its next child on one core, which saves a third of a small case. warm-runner.c says why."""

    def __init__(self) -> None:
        self.cases: int = 0
        try:
            self.all: "set[int] | None" = os.sched_getaffinity(0)
            os.sched_setaffinity(0, {self.current()})
            self.use_all()
        except (AttributeError, OSError):
            # Only Linux lets a process choose, and a sandbox may forbid it.
            self.all = None

    @staticmethod
    def current() -> int:
        with open("/proc/self/stat", "rb") as stat:
            return int(stat.read().rpartition(b")")[2].split()[CORE_FIELD])

    def use_all(self) -> None:
        if self.all:
            os.sched_setaffinity(0, self.all)

    def choose(self) -> None:
        """Lets go for one case now and then, and stays on the core that it is on after that case."""
        turn: int = self.cases % CASES_ON_ONE_CORE
        self.cases += 1
        if turn == 0:
            self.use_all()
        elif turn == 1 and self.all:
            os.sched_setaffinity(0, {self.current()})


def exit_code(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 255
    print(request.code, file=sys.stderr)
    return 1


def run_case(program: CodeType, arguments: "list[str]", wait_for_threads: "Callable[[], None]") -> int:
    """Runs the program as a new main module, then does what the interpreter does on its way out."""
    main: ModuleType = ModuleType("__main__")
    main.__dict__.update(__file__=program.co_filename, __builtins__=builtins, __cached__=None, __annotations__={})
    sys.modules["__main__"] = main
    sys.argv = arguments[:]
    code: int = 0
    try:
        execute(program, main.__dict__)
    except SystemExit as request:
        code = exit_code(request)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        code = 1
    if "threading" in sys.modules:
        wait_for_threads()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if not getattr(stream, "closed", False):
            stream.flush()
    # Dropping the globals closes, and so flushes, files that the program opened itself.
    main.__dict__.clear()
    return code


def fill_file(fd: int, content: bytes) -> None:
    if os.pwrite(fd, content, 0) != os.lseek(fd, 0, os.SEEK_END):
        os.ftruncate(fd, len(content))
    os.lseek(fd, 0, os.SEEK_SET)


def receive_case(requests: "BinaryIO", arguments: "list[str]") -> None:
    """Follows the requests up to the next case, whose input is then in place. Their end is the runner's end."""
    while True:
        header: bytes = requests.read(1 + LENGTH_DIGITS)
        if not header:
            os._exit(0)
        kind, content = header[:1], requests.read(int(header[1:]))
        if kind == b"r":
            return fill_file(INPUT, content)
        if kind == b"e":
            os.write(REQUESTS, b"e")
        elif kind == b"a":
            arguments[-1] = content.decode()
        else:
            fd: int = os.open(arguments[int(kind)], os.O_WRONLY | os.O_CREAT, 0o600)
            fill_file(fd, content)
            os.close(fd)


def report(status: int, seconds: float, peak: int) -> None:
    ends: "tuple[int, int]" = os.lseek(OUTPUT, 0, os.SEEK_END), os.lseek(ERRORS, 0, os.SEEK_END)
    os.write(RESULTS, b"%d %d %d %d %d\n" % (status, 1e6 * seconds, peak // PEAK_UNITS_PER_KILOBYTE, *ends))


def fork_for_each_case(program: CodeType, requests: "BinaryIO", arguments: "list[str]") -> None:
    hide_own_frames(count_own_frames())
    fill_caches()
    cores: Cores = Cores()
    if hasattr(gc, "freeze"):
        gc.freeze()
    while True:
        receive_case(requests, arguments)
        cores.choose()
        child: int = os.fork()
        if child == 0:
            code: int = 1
            try:
                cores.use_all()
                del sys.modules["resource"]
                code = run_case(program, arguments, lambda: sys.modules["threading"]._shutdown())
            finally:
                os._exit(code)
        _, status, usage = os.wait4(child, 0)
        code = 1000 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        report(code, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)


def reset_for_each_case(program: CodeType, requests: "BinaryIO", arguments: "list[str]", names: "set[str]") -> None:
    # A process counts the memory of the one that started it towards its own peak, but a fork does not.
    if os.fork() != 0:
        os._exit(os.wait()[1] != 0)
    resource: ModuleType = sys.modules.pop("resource")
    hide_own_frames(count_own_frames())
    # To import the file would make it a module of the user's.
    reset: ModuleType = ModuleType("gridproof_reset")
    with open(os.path.join(os.path.dirname(__file__), "reset.py"), "rb") as source:
        exec(compile(source.read(), source.name, "exec"), vars(reset))
    try:
        state: object = reset.SavedState(names)
        seconds, peak = 0.0, 0
        while True:
            receive_case(requests, arguments)
            state.start_case()
            code: int = run_case(program, arguments, reset.join_threads)
            state.restore()
            usage: object = resource.getrusage(resource.RUSAGE_SELF)
            report(code, usage.ru_utime + usage.ru_stime - seconds, usage.ru_maxrss if usage.ru_maxrss > peak else 0)
            seconds, peak = usage.ru_utime + usage.ru_stime, usage.ru_maxrss
    except reset.CannotReset as why:
        os.write(RESULTS, b"!%s\n" % str(why).encode())
    finally:
        os._exit(1)


def serve(arguments: "list[str]") -> None:
    path: str = os.path.abspath(arguments[0])
    with open(path, "rb") as source:
        program: CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    sys.path[0] = os.path.dirname(path)
    names: "set[str]" = names_in(program).union(*map(names_in, sys.modules["gridproof_imports"].compile_known()))
    preload(names)
    # The runner needs this module. Each case forgets it, since the user may have one with that name.
    import_standard({"resource"})
    sys.modules["gridproof_runner"] = sys.modules["__main__"]
    with open(REQUESTS, "rb") as requests:
        if "GRIDPROOF_RESETS" in os.environ:
            reset_for_each_case(program, requests, arguments, names)
        fork_for_each_case(program, requests, arguments)


serve(sys.argv[1:])
