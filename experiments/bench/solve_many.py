"""Prints the least seconds of solve_many on a file of 4x4 boards, then the presses of each."""
import sys
import timeit
from pathlib import Path

import numpy as np

import lightsout as lo

RUNS = 9


def main(path: Path) -> None:
    boards = np.array(lo.read_boards(path), dtype=np.int64)  # NumPy's default, and the widest.

    def solve() -> lo.Answers:
        return lo.Solver(lo.Puzzle.grid(4), goal="uniform").solve_many(boards)

    print(min(timeit.repeat(solve, number=1, repeat=RUNS)))
    print("\n".join(map(str, solve().presses.tolist())))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
