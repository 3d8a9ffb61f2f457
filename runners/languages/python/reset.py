"""Puts back what a case may have changed in the interpreter, so that the next one can run in the same process.

It watches only what the program's code names. Whatever else a program reaches shows when its answers are compared
with those of a new process.
"""

import builtins
import gc
import io
import os
import sys

# The runner's copies of the three standard streams start at this descriptor. A case's own files come after them.
SAVED_STREAMS: int = 5
MOST_OPEN_FILES: int = 64
# These leave something behind that is not put back, or would tell of earlier cases.
NEEDS_FORK: "set[str]" = set(
    """addaudithook alarm chdir fork freeze process_time putenv setitimer setprofile settrace signal start_new_thread
    __subclasses__""".split()
)
# The flag of a class whose attributes can be set.
HEAP_TYPE: int = 1 << 9

IMPORTS: object = sys.modules["gridproof_imports"]


class CannotReset(Exception):
    """Says why the program needs a process for each case."""


def join_threads() -> None:
    threading: object = sys.modules["threading"]
    while threading.active_count() > 1:
        others: "list[object]" = [thread for thread in threading.enumerate() if thread is not threading.main_thread()]
        if others and all(thread.daemon for thread in others):
            raise CannotReset("it leaves a thread running")
        for thread in others:
            if not thread.daemon:
                thread.join()


def new_stream(fd: int, like: io.TextIOWrapper) -> io.TextIOWrapper:
    """A standard stream as Python opens it. The last case may have closed its own, or left text in it."""
    file: io.FileIO = io.FileIO(fd, like.mode, closefd=False)
    file.name = like.name
    buffer: io.BufferedIOBase = io.BufferedReader(file) if fd == 0 else io.BufferedWriter(file)
    stream: io.TextIOWrapper = io.TextIOWrapper(buffer, like.encoding, like.errors, "\n")
    stream.mode = like.mode
    return stream


class SavedState:
    def __init__(self, names: "set[str]") -> None:
        if not hasattr(gc, "freeze"):
            raise CannotReset("this Python cannot collect one case's garbage alone")
        for name in names & NEEDS_FORK:
            raise CannotReset("it uses " + name)
        self.streams: "tuple[io.TextIOWrapper, ...]" = sys.stdin, sys.stdout
        self.modules: "dict[str, object]" = dict(sys.modules)
        self.known_files: int = len(IMPORTS.COMPILED)
        self.path: "list[str]" = sys.path[:]
        self.recursion_limit: int = sys.getrecursionlimit()
        self.thresholds: "tuple[int, ...]" = gc.get_threshold()
        self.digits: "int | None" = sys.get_int_max_str_digits() if hasattr(sys, "get_int_max_str_digits") else None
        self.named: "dict[str, object]" = {name: sys.modules[name] for name in names if name in sys.modules}
        tables: "list[dict[object, object]]" = [vars(module) for module in {builtins, sys, *self.named.values()}]
        members: "list[object]" = [table[name] for table in tables for name in names if name in table]
        classes: "set[type]" = {one for one in members if isinstance(one, type) and one.__flags__ & HEAP_TYPE}
        if "environ" in names:
            tables.append(os.environ._data)
        self.tables: "list[tuple[dict[object, object], dict[object, object]]]" = [(one, dict(one)) for one in tables]
        self.classes: "list[tuple[type, dict[str, object]]]" = [(one, dict(vars(one))) for one in classes]
        for fd in range(3):
            os.dup2(fd, SAVED_STREAMS + fd)
        gc.freeze()

    def start_case(self) -> None:
        sys.stdin = sys.__stdin__ = new_stream(0, self.streams[0])
        sys.stdout = sys.__stdout__ = new_stream(1, self.streams[1])
        if "random" in self.named:
            self.named["random"].seed(os.urandom(8))

    def restore(self) -> None:
        self.forget_modules()
        for table, saved in self.tables:
            if table != saved:
                table.update(saved)
                for name in table.keys() - saved.keys():
                    del table[name]
        for one, saved in self.classes:
            if vars(one) != saved:
                raise CannotReset("it changes " + one.__name__)
        self.restore_settings()
        # A file that is still open would close a descriptor of a later case when it is collected.
        gc.collect()
        for fd in range(3):
            os.dup2(SAVED_STREAMS + fd, fd)
        os.closerange(SAVED_STREAMS + 3, MOST_OPEN_FILES)
        if sys.stderr.closed:
            raise CannotReset("it closes standard error")

    def forget_modules(self) -> None:
        """The user's own modules run anew for each case. Any other that a case loads has not been watched."""
        if len(IMPORTS.COMPILED) > self.known_files:
            raise CannotReset("it loads a module only for some inputs")
        if len(sys.modules) == len(self.modules):
            return
        for name in sys.modules.keys() - self.modules.keys():
            if not IMPORTS.is_loaded_anew(sys.modules.pop(name)):
                raise CannotReset("it imports " + name)

    def restore_settings(self) -> None:
        sys.path[:] = self.path
        sys.setrecursionlimit(self.recursion_limit)
        if self.digits is not None:
            sys.set_int_max_str_digits(self.digits)
        gc.enable()
        gc.set_threshold(*self.thresholds)
        if "decimal" in self.named:
            self.named["decimal"].setcontext(self.named["decimal"].Context())
        if "threading" in self.named:
            self.named["threading"].stack_size(0)
