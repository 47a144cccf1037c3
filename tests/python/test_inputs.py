import re
import subprocess
import sys
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
import scipy.sparse
from plain import cheapest, plus_matrix

import lightsout as lo

BOARD = np.array([[1, 1, 0], [0, 1, 1], [0, 0, 0], [1, 0, 0]])
SOLVER = lo.Solver(lo.Puzzle.grid(4, 3))
SOLUTION = cheapest(plus_matrix(4, 3), BOARD).reshape(4, 3).tolist()


@pytest.mark.parametrize("board", [
    *(BOARD.astype(kind) for kind in "? i1 u1 i2 >i2 u4 >u8 i8 f2 f8 O".split()),
    np.asfortranarray(BOARD.astype("u1")),
    BOARD.astype("u1")[::-1].copy()[::-1],
    np.repeat(BOARD.astype("u1"), 2, axis=1)[:, ::2],
    np.frombuffer(b"\0" + BOARD.astype("i4").tobytes(), "i4", offset=1).reshape(4, 3),
    BOARD.tolist(),
    [[Fraction(int(cell)) for cell in row] for row in BOARD],
    scipy.sparse.csr_matrix(BOARD),
    "110/011/000/100",
    "\ufeff1 1 0\r\n0 1 1\r\n0 0 0\r\n1 0 0\r\n",
    ["110", "011", "000", "100"],
])
def test_every_form_of_a_board_gives_one_solution(board):
    assert SOLVER.solve(board).solution.tolist() == SOLUTION
    assert lo.solve(board).solution.tolist() == SOLUTION
    assert SOLVER.solve_many([board, board]).solution.tolist() == [SOLUTION] * 2


def test_a_stack_of_boards_may_have_any_layout():
    stack = np.stack([BOARD, 0 * BOARD], axis=-1).astype("u1").transpose(2, 0, 1)
    assert SOLVER.solve_many(stack).solution.tolist() == [SOLUTION, (0 * BOARD).tolist()]
    assert SOLVER.solve_many(stack.reshape(2, 12)).solution[0].tolist() == SOLUTION


def test_an_answer_keeps_its_own_board():
    board = BOARD.astype("u1")
    answer = SOLVER.solve(board)
    board[:] = 0
    assert (answer.board == BOARD).all()


def test_a_path_is_a_file(tmp_path):
    path = tmp_path / "tableros ñ.txt"
    path.write_text("110\n011\n000\n100\n\n000\n000\n000\n000\n")
    assert SOLVER.solve_many(path).solution[0].tolist() == SOLUTION
    assert [board.sum() for board in lo.read_boards(path)] == [5, 0]
    assert lo.read_boards("qp/pq", on="q", off="p")[0].tolist() == [[1, 0], [0, 1]]
    with pytest.raises(lo.InputError, match="tableros ñ.txt:6:1: "):
        SOLVER.solve(path)
    with pytest.raises(lo.InputError, match="absent.*No such file"):
        SOLVER.solve(tmp_path / "absent")


def test_a_board_may_bring_its_wiring():
    machine = "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1)"
    assert lo.solve(machine).presses == 2
    with pytest.raises(lo.InputError, match="topology has no meaning"):
        lo.solve(machine, topology="torus")
    with pytest.raises(lo.InputError, match="a wiring of its own"):
        lo.read_boards(machine)


@pytest.mark.parametrize("call, message", [
    (lambda: lo.solve([[0, 2]]), "board[0, 1] is 2, outside 0 to 1"),
    (lambda: lo.solve(np.array([[0], [256]])), "board[1, 0] is 256, outside 0 to 1"),
    (lambda: lo.solve(np.array([[-1]], "i1"), colors=256), "board[0, 0] is -1, outside 0 to 255"),
    (lambda: lo.solve([[2**70]]), f"is {2**70}, outside"),
    (lambda: lo.solve([[1, 0.5]]), "board[0, 1] is 0.5, which is not a whole number"),
    (lambda: lo.solve([[1, np.nan]]), "board[0, 1] is nan"),
    (lambda: lo.solve([[1, None]]), "board[0, 1] is None"),
    (lambda: lo.solve(np.ma.array([[1, 0]], mask=[[0, 1]])), "board[0, 1] is 0, but masked"),
    (lambda: lo.solve([[1, 0], [1]]), "the rows of board differ in length"),
    (lambda: lo.solve("bwwb/bbvb"), "<board>:1:8: "),
    (lambda: lo.solve("11", topology="sphere"), "topology is 'sphere', which is not one of grid,"),
    (lambda: lo.solve("11", stencil="kng"), "stencil is 'kng', which is not one of plus,"),
    (lambda: lo.solve("11", goal="of"), "goal is 'of', which is not one of off, on, uniform"),
    (lambda: lo.solve("11", method="fast"), "method is 'fast', which is not one of auto,"),
    (lambda: lo.solve("11", costs=[[1, 0]]), "costs[0, 1] is 0, outside 1 to 65535"),
    (lambda: lo.solve("11", time_limit=-1), "time_limit must be a finite number from 0 up"),
    (lambda: lo.solve("11", family="triangle"), "does not tell this puzzle"),
    (lambda: SOLVER.solve(BOARD.T), "board has the shape (3, 4), but needs (4, 3)"),
    (lambda: SOLVER.solve_many(BOARD), "boards has the shape (4, 3), but needs (count, 4, 3)"),
    (lambda: SOLVER.solve_many(np.stack([BOARD, 3 * BOARD])), "boards[1, 0, 0] is 3"),
    (lambda: lo.Puzzle.grid(-1), "rows must be at least 1, not -1"),
    (lambda: lo.Puzzle.graph([[1, 1], [1, 1]]), "add no_self=True"),
    (lambda: lo.Puzzle.graph([[0, 2], [2, 0]]), "has 2 at (0, 1)"),
    (lambda: lo.Puzzle.graph([(1, 2), (2, 1), (2, 3)]), "both directions"),
    (lambda: lo.Puzzle.from_matrix([1, 0]), "must have rows and columns"),
    (lambda: lo.Puzzle.from_matrix(np.eye(5), shape=(2, 2)), "needs a square matrix of 4 rows"),
])
def test_bad_input_names_the_place_and_the_cause(call, message):
    with pytest.raises(lo.InputError, match=re.escape(message)) as caught:
        call()
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("call, message", [
    (lambda: lo.solve("11", timelimit=1), "unexpected keyword 'timelimit'"),
    (lambda: lo.Puzzle.grid(3, goal="on"), "unexpected keyword 'goal'"),
    (lambda: lo.Solver(lo.Puzzle.grid(3), colors=3), "unexpected keyword 'colors'"),
    (lambda: lo.Puzzle.grid(2.5), "rows must be a whole number"),
    (lambda: SOLVER.solve(None), "board must be text, nested lists or an array"),
    (lambda: SOLVER.solve({0, 1}), "only the puzzle of a graph"),
    (lambda: lo.Puzzle(5, 5), "make a puzzle with Puzzle.grid"),
    (lambda: lo.Solver("11"), "a Solver takes a Puzzle"),
])
def test_a_wrong_type_or_keyword_is_a_type_error(call, message):
    with pytest.raises(TypeError, match=re.escape(message)):
        call()


def test_a_limit_names_the_keyword_that_lifts_it():
    with pytest.raises(lo.LimitError, match=r"\(memory"):
        lo.Solver(lo.Puzzle.grid(2000, topology="torus")).solve_filled(1, memory=1024)


@pytest.mark.parametrize("form", [
    np.array, np.ndarray.tolist, lambda matrix: matrix.astype("i1"), lambda matrix: matrix * 1.0,
    lambda matrix: matrix.astype(object) + 200 * 10**30, scipy.sparse.csr_matrix,
    scipy.sparse.csc_array, scipy.sparse.dok_matrix, scipy.sparse.lil_matrix,
])
def test_a_matrix_is_lights_by_buttons_modulo_the_colours(form):
    matrix = np.array([[1, -1, 0], [0, 2, 127]])
    puzzle = lo.Puzzle.from_matrix(form(matrix), colors=200)
    assert (puzzle.shape, puzzle.button_shape) == ((2,), (3,))
    assert puzzle.matrix().tolist() == [[1, 199, 0], [0, 2, 127]]
    assert (puzzle.matrix(sparse=True).toarray() == puzzle.matrix()).all()


def test_repeated_entries_add_and_a_large_sparse_matrix_stays_sparse():
    twice = scipy.sparse.coo_matrix(([1, 1, 1], ([0, 0, 1], [0, 0, 1])))
    assert lo.Puzzle.from_matrix(twice).matrix().tolist() == [[0, 0], [0, 1]]
    assert lo.Puzzle.from_matrix(scipy.sparse.identity(10**6)).buttons == 10**6


def test_a_matrix_may_be_text_and_may_lie_flat():
    assert lo.Puzzle.from_matrix("110/011").matrix().tolist() == [[1, 1, 0], [0, 1, 1]]
    flat = lo.Puzzle.from_matrix(plus_matrix(4, 3), shape=(4, 3))
    assert lo.Solver(flat).solve(BOARD).solution.tolist() == SOLUTION
    assert (lo.Puzzle.grid(4, 3).matrix() == plus_matrix(4, 3)).all()


def test_a_graph_keeps_its_labels():
    graph = nx.Graph([("Rome", "Bern"), ("Bern", (0, 1))])
    graph.add_node("alone")
    solver = lo.Solver(lo.Puzzle.graph(graph), costs={"alone": 5})
    assert solver.puzzle.labels == ("Rome", "Bern", (0, 1), "alone")
    answer = solver.solve(set(graph))
    assert (answer.pressed, answer.cost) == ({"Bern": 1, "alone": 1}, 6)
    assert solver.solve({"Rome": 1, "Bern": 1}).pressed == {"Rome": 1}
    with pytest.raises(lo.InputError, match="'Oslo', which is not a vertex"):
        solver.solve({"Oslo"})


def test_every_form_of_a_graph_gives_one_matrix():
    graph = nx.petersen_graph()
    adjacency = nx.to_numpy_array(graph, dtype=int)
    edges = [(a, b) for a, b in graph.edges]
    for form in (graph, edges[::-1], iter(edges), edges + [(b, a) for a, b in edges], adjacency,
                 adjacency.tolist(), scipy.sparse.csr_array(adjacency), "IheA@GUAo"):
        puzzle = lo.Puzzle.graph(form)
        assert (puzzle.matrix() == adjacency + np.eye(10)).all()
        assert puzzle.labels == tuple(range(10)) and lo.Solver(puzzle).nullity == 5
    assert lo.Puzzle.graph("Bern Rome {}\nRome Oslo {}").labels == ("Bern", "Rome", "Oslo")


def test_arcs_lead_one_way_and_loops_and_repeats_add():
    for arc in nx.DiGraph([(0, 1)]), np.array([[0, 1], [0, 0]]):
        assert lo.Puzzle.graph(arc).matrix().tolist() == [[1, 0], [1, 1]]
    multiple = nx.MultiGraph([(0, 1), (0, 1), (1, 1)])
    assert lo.Puzzle.graph(multiple, colors=5).matrix().tolist() == [[1, 2], [2, 2]]
    assert lo.Puzzle.graph(multiple, colors=5, no_self=True).matrix().tolist() == [[0, 2], [2, 1]]


def test_only_numpy_is_required():
    script = ("import sys\n"
              "sys.modules.update(dict.fromkeys(['scipy', 'networkx', 'pandas', 'IPython', "
              "'typing_extensions']))\n"
              "import lightsout as lo\n"
              "print(lo.solve([[1, 1]]).presses, lo.sweep(graphs=[[(0, 1)]])[0]['nullity'])")
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1 1\n"
