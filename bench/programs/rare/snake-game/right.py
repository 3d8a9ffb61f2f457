import sys
from collections import deque

STEPS: list[tuple[int, int]] = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def play(n: int, apples: set[tuple[int, int]], turns: dict[int, str]) -> int:
    body = deque([(1, 1)])
    facing = 0
    time = 0
    while True:
        time += 1
        r = body[-1][0] + STEPS[facing][0]
        c = body[-1][1] + STEPS[facing][1]
        if not (1 <= r <= n and 1 <= c <= n):
            return time
        if (r, c) in body:
            return time
        body.append((r, c))
        if (r, c) in apples:
            apples.remove((r, c))
        else:
            body.popleft()
        if time in turns:
            change = 1 if turns[time] == "D" else 3
            facing = (facing + change) % 4


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    n = int(next(tokens))
    apples = set()
    for _ in range(int(next(tokens))):
        r = int(next(tokens))
        c = int(next(tokens))
        apples.add((r, c))
    turns = {}
    for _ in range(int(next(tokens))):
        time = int(next(tokens))
        turns[time] = next(tokens)
    print(play(n, apples, turns))


main()
