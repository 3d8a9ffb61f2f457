"""Accepts the place of any cell of cheese."""

import sys

rows: "list[str]" = open(sys.argv[1]).read().splitlines()[1:]
words: "list[str]" = open(sys.argv[2]).read().split()[:2]
assert len(words) == 2 and all(word.isdigit() for word in words)
assert rows[int(words[0])].split()[int(words[1])] == "1"
