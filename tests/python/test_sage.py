"""These run only under a Python that has Sage."""
import pytest

import lightsout as lo

sage = pytest.importorskip("sage.all")


@pytest.mark.parametrize("sparse", [False, True])
@pytest.mark.parametrize("colors", [2, 3, 4])
def test_a_matrix_over_a_ring_is_a_puzzle_or_a_board(colors, sparse):
    for ring in sage.ZZ, sage.QQ, sage.Integers(colors):
        matrix = sage.matrix(ring, [[1, 0, colors - 1], [0, 1, 1]], sparse=sparse)
        expected = [[1, 0, colors - 1], [0, 1, 1]]
        assert lo.Puzzle.from_matrix(matrix, colors=colors).matrix().tolist() == expected
        assert lo.solve(matrix, colors=colors).board.tolist() == expected


def test_the_nullity_is_that_of_sage():
    graph = sage.graphs.PetersenGraph()
    matrix = sage.matrix(sage.GF(2), graph.adjacency_matrix() + 1)
    assert lo.Solver(lo.Puzzle.graph(graph)).nullity == matrix.right_nullity()
    assert lo.Solver(lo.Puzzle.graph(graph.adjacency_matrix())).nullity == matrix.right_nullity()
    board = matrix * sage.vector(sage.GF(2), [1] + [0] * 9)
    answer = lo.Solver(lo.Puzzle.from_matrix(matrix)).solve(board)
    assert matrix * sage.vector(sage.GF(2), answer.solution.tolist()) == board


def test_a_graph_keeps_its_labels_and_arcs():
    puzzle = lo.Puzzle.graph(sage.DiGraph([("a", "b")]))
    assert lo.Solver(puzzle).solve({"a", "b"}).pressed == {"a": 1}
    counts = lo.sweep(graphs=sage.graphs(4), tally=True)
    assert sum(row["count"] for row in counts) == 11


def test_the_numbers_of_the_preparser_are_taken():
    five, seconds = sage.Integer(5), sage.RealNumber("10.5")
    solver = lo.Solver(lo.Puzzle.grid(five, five, colors=sage.Integer(2)))
    board = [[sage.Integer(1)] * 5] * 5
    assert solver.solve(board, time_limit=seconds, threads=sage.Integer(1)).presses == 15
    assert lo.sweep(sage.srange(five, five + 1))[0]["nullity"] == lo.nullity(five) == 2
    assert lo.sweep(five)[0]["nullity"] == 2
    assert lo.Puzzle.graph([(five, five - 1)]).labels == (4, 5)
    assert lo.Solver(lo.Puzzle.grid(19)).solve_filled(1, counts=True).inequivalent_solutions == 8356
