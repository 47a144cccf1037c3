"""References that share nothing with the library: they try every grid of presses."""
import itertools

import numpy as np


def plus_matrix(rows, cols):
    cells = list(itertools.product(range(rows), range(cols)))
    return np.array([[abs(r - s) + abs(c - d) <= 1 for s, d in cells] for r, c in cells], dtype=int)


def all_solutions(matrix, board, colors=2):
    """The presses that turn the board off, in lexicographic order."""
    presses = np.array(list(itertools.product(range(colors), repeat=matrix.shape[1])))
    return presses[((presses @ matrix.T + np.ravel(board)) % colors == 0).all(axis=1)]


def cheapest(matrix, board, colors=2, costs=1):
    """The first of the cheapest solutions, or None."""
    solutions = all_solutions(matrix, board, colors)
    return solutions[(solutions * costs).sum(axis=1).argmin()] if len(solutions) else None
