"""Runs a Python program in this process for some seconds, on the inputs that standard input lists. Prints the runs a second."""

import io
import json
import sys
import time

inputs: "list[str]" = json.load(sys.stdin)
code: object = compile(open(sys.argv[2]).read(), sys.argv[2], "exec")
start: float = time.perf_counter()
runs: int = 0
while time.perf_counter() - start < float(sys.argv[1]):
    for text in inputs:
        sys.stdin, sys.stdout = io.StringIO(text), io.StringIO()
        exec(code, {"__name__": "__main__"})
    runs += len(inputs)
print(runs / (time.perf_counter() - start), file=sys.__stdout__)
