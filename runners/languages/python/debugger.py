"""Runs a script under pdb: debugger.py COPY:FUNCTION SCRIPT.

It stops when FUNCTION begins in COPY, which is the running copy of the user's source. pdb reads its commands from
descriptor 3, so that standard input is left to the script.
"""

import os
import sys

# A file of the user's such as code.py must not stand in for the standard module.
OTHER_ENTRIES: "list[str]" = sys.path[1:]
sys.path[:] = sys.modules["gridproof_imports"].LIBRARY
import linecache, pdb, traceback, types

COPY, FUNCTION = sys.argv[1].split(":")
SCRIPT: str = sys.argv[2]
SOURCE: str = os.environ["GRIDPROOF_SOURCE"]
COMMANDS: int = 3


class Debugger(pdb.Pdb):
    def canonic(self, filename: str) -> str:
        """Shows the copy under the name of the user's file."""
        return SOURCE if filename == COPY else super().canonic(filename)

    def stop_here(self, frame: types.FrameType) -> bool:
        """Never stops in gridproof's own code, which lies below the user's."""
        name: str = frame.f_code.co_filename
        is_ours: bool = name == __file__ or name == SCRIPT != COPY
        return not is_ours and super().stop_here(frame)

    def do_quit(self, arg: str) -> None:
        """pdb's own way is an exception, which the script might catch."""
        self.stdout.flush()
        os._exit(0)

    do_q = do_exit = do_EOF = do_quit


def main() -> None:
    debugger: Debugger = Debugger(stdin=os.fdopen(COMMANDS), stdout=os.fdopen(os.dup(1), "w"))
    # The copy is decoded, while the user's file may be in an encoding that Python cannot read.
    linecache.cache[SOURCE] = (0, None, linecache.getlines(COPY), SOURCE)

    def wait_for_function(frame: types.FrameType, event: str, arg: object) -> object:
        if (frame.f_code.co_filename, frame.f_code.co_name) != (COPY, FUNCTION):
            return None
        debugger.set_trace(frame)
        return debugger.trace_dispatch

    with open(SCRIPT, "rb") as file:
        code: types.CodeType = compile(file.read(), SCRIPT, "exec")
    script: types.ModuleType = types.ModuleType("__main__")
    script.__file__ = os.path.abspath(SCRIPT)
    sys.modules.update(gridproof_debugger=sys.modules["__main__"], __main__=script)
    sys.argv[:] = [SCRIPT]
    sys.path[:] = [os.getcwd(), *OTHER_ENTRIES]
    sys.stdout.reconfigure(line_buffering=True)
    sys.breakpointhook = lambda: debugger.set_trace(sys._getframe(1))
    sys.settrace(wait_for_function)
    try:
        exec(code, vars(script))
    except Exception as error:
        sys.settrace(None)
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        debugger.reset()
        debugger.interaction(None, error.__traceback__.tb_next)
    sys.settrace(None)


main()
