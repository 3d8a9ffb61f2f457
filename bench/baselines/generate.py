"""A random cheese board with sides up to 8, from the seed in the first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
rows: int = random.randint(5, 8)
cols: int = random.randint(5, 8)
print(rows, cols)
for row in range(rows):
    print(*(random.randint(0, 1) if 0 < row < rows - 1 and 0 < col < cols - 1 else 0 for col in range(cols)))
