"""A script written against release 1.1. It must pass with every later one, so change nothing."""
import pickle
import shutil
from pathlib import Path

import networkx as nx
import numpy as np

import lightsout as lo

STORED = Path(__file__).parent / "stored"

assert lo.solve("bwwb/bbwb/bwwb/bwww").presses == 4
solver = lo.Solver(lo.Puzzle.grid(5, 5, topology="grid", colors=2), goal="off")
answer = pickle.loads(pickle.dumps(solver.solve(np.ones((5, 5), dtype=int), time_limit=10)))
assert (answer.solvable, answer.presses, answer.optimal) == (True, 15, True)
assert not solver.puzzle.apply(np.ones((5, 5)), answer.solution).any()
assert solver.solve_many(np.zeros((1000, 5, 5), dtype=np.uint8)).presses.shape == (1000,)
assert len(solver.solutions(answer.board, minimal=True)) == solver.kernel().size == 4
assert lo.Solver(lo.Puzzle.graph(nx.petersen_graph())).nullity == 5
assert lo.Solver(lo.Puzzle.from_matrix([[1, 1, 0], [0, 1, 1]])).solve([1, 1]).pressed == {1: 1}
assert lo.nullity(79, 79) == 64
assert len(lo.solve("111/111/111", only="lit", threads=1).moves) == 5

priced = lo.Solver(lo.Puzzle.grid(3, topology="torus"), goal="on", costs=STORED / "costs.txt",
                   locked=STORED / "locked.txt")
assert priced.solve_filled(0, counts=True).cost == 15
assert lo.summarize(solver).one_in == 4 and lo.distance_counts(solver)[-1] == 7350
assert lo.worst_case(solver).upper == 15 and lo.sample_distances(solver, 10).unproved == 0
levels = lo.generate(solver, difficulty=range(3, 6), distinct=True)
assert np.array_equal(levels, lo.read_boards(STORED / "levels.jsonl"))

shutil.copy(STORED / "boxes.csv", "extended.csv")
records = lo.sweep(boxes=range(1, 5), measure="all-on", closest=True, out="extended.csv",
                   resume=True)
assert records[:3] == lo.merge(STORED / "boxes.csv") and records[3]["layers"] == 4
assert "|" in lo.table(records, "markdown")
lo.plot(records, title="Solids").save("solids.svg")
assert answer.picture().render("png").startswith(b"\x89PNG")

try:
    lo.solve("bwwb/bbvb")
except lo.InputError as error:
    assert isinstance(error, ValueError) and ":1:8:" in str(error)
else:
    raise AssertionError("a bad board was taken")
