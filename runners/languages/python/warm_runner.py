"""The warm runner for Python: starts once, then forks for each case. The protocol is in runners/program/warm-runner.ts."""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

INPUT: int = 0
REQUESTS: int = 3
LENGTH_DIGITS: int = 8
# Importing these costs more than a small case, and leaves nothing behind that a case could see.
PRELOADED: "list[str]" = """array bisect collections copy dataclasses decimal enum fractions functools heapq
    itertools math operator queue re string threading typing""".split()


def exit_code(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 255
    print(request.code, file=sys.stderr)
    return 1


def run_case(program: CodeType, main: ModuleType) -> int:
    """Runs the program, then does what the interpreter does on its way out."""
    code: int = 0
    try:
        exec(program, main.__dict__)
    except SystemExit as request:
        code = exit_code(request)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        code = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if not getattr(stream, "closed", False):
            stream.flush()
    # Dropping the globals closes, and so flushes, files that the program opened itself.
    main.__dict__.clear()
    return code


def serve(script: str) -> None:
    path: str = os.path.abspath(script)
    with open(path, "rb") as source:
        program: CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    sys.argv = [script]
    sys.path[0] = os.path.dirname(path)
    for name in set(program.co_names).intersection(PRELOADED):
        __import__(name)
    main: ModuleType = ModuleType("__main__")
    main.__file__ = path
    runner: ModuleType = sys.modules["__main__"]
    sys.modules.update({"__main__": main, "gridproof_runner": runner})
    mark: bytes = os.environb[b"GRIDPROOF_MARK"]
    if hasattr(gc, "freeze"):
        gc.freeze()

    with open(REQUESTS, "rb") as requests:
        for length in iter(lambda: requests.read(LENGTH_DIGITS), b""):
            os.ftruncate(INPUT, os.pwrite(INPUT, requests.read(int(length)), 0))
            os.lseek(INPUT, 0, os.SEEK_SET)
            child: int = os.fork()
            if child == 0:
                code: int = 1
                try:
                    code = run_case(program, main)
                finally:
                    os._exit(code)
            status: int = os.waitpid(child, 0)[1]
            code = 1000 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
            ending: bytes = mark + b"%04d" % code
            os.write(2, ending)
            os.write(1, ending)


serve(sys.argv[1])
