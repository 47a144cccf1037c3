import math

import numpy as np
import pytest
from plain import all_solutions, cheapest, plus_matrix

import lightsout as lo

REFERENCE = "bwwb/bbwb/bwwb/bwww"


def test_the_reference_board_goes_to_either_colour():
    answer = lo.solve(REFERENCE)
    assert (answer.presses, answer.optimal, answer.solutions) == (4, True, 32)
    assert lo.solve("wwww/wwww/wwww/wwww").presses == lo.solve("bbbb/bbbb/bbbb/bbbb").presses == 0
    assert lo.solve("bbbb/bbbb/bbbb/bbbb", goal="off").presses == 4
    assert str(answer).startswith("Solvable: 4 presses")


@pytest.mark.parametrize("rows, cols, colors", [(2, 3, 2), (2, 5, 2), (2, 2, 3), (2, 3, 4)])
def test_answers_equal_trying_every_grid_of_presses(rows, cols, colors):
    random = np.random.default_rng(colors)
    matrix = plus_matrix(rows, cols)
    costs = random.integers(1, 9, (rows, cols))
    solver = lo.Solver(lo.Puzzle.grid(rows, cols, colors=colors), costs=costs)
    boards = random.integers(0, colors, (40, rows, cols))
    many = solver.solve_many(boards)
    assert many.solvable.any() and many.impossible.any()
    for i, board in enumerate(boards):
        expected, answer = cheapest(matrix, board, colors, costs.ravel()), solver.solve(board)
        if expected is None:
            assert answer.solvable is False and answer.presses is None and answer.solution is None
            weights = answer.certificates[0].ravel().astype(int)
            assert not (weights @ matrix % colors).any() and weights @ board.ravel() % colors
            assert many.impossible[i] and many.presses[i] == -1 and not many.solution[i].any()
            continue
        assert answer.solution.ravel().tolist() == expected.tolist()
        assert (answer.presses, answer.cost) == (expected.sum(), expected @ costs.ravel())
        assert (many.presses[i], many.cost[i], many.lower_bound[i], many.optimal[i]) == (
            answer.presses, answer.cost, answer.cost, True)
        assert (many.solution[i] == answer.solution).all()


@pytest.mark.parametrize("options, puzzle, terms", [
    ("--size 4x6 --topology torus --colors 3",
     lo.Puzzle.grid(4, 6, topology="torus", colors=3), {}),
    ("--size 5 --topology klein --stencil king",
     lo.Puzzle.grid(5, topology="klein", stencil="king"), {}),
    ("--size 2 --topology cube", lo.Puzzle.grid(2, topology="cube"), {}),
    ("--size 2x3x4", lo.Puzzle.box(2, 3, 4), {}),
    ("--size 5 --stencil row-col --no-self",
     lo.Puzzle.grid(5, stencil="row-col", no_self=True), {}),
    ("--size 5 --stencil 110/010/001", lo.Puzzle.grid(5, stencil="110/010/001"), {}),
    ("--size 5 --stencil 110/010/001", lo.Puzzle.grid(5, stencil=[[1, 1, 0], [0, 1, 0], [0, 0, 1]]),
     {}),
    ("--size 5 --family triangle", lo.Puzzle.grid(5, family="triangle"), {}),
    ("--size 3 --family hexagon --goal on", lo.Puzzle.grid(3, family="hexagon"), {"goal": "on"}),
    ("--size 3x4 --family berlekamp --closest", lo.Puzzle.grid(3, 4, family="berlekamp"),
     {"closest": True}),
    ("--size 4 --only lit", lo.Puzzle.grid(4), {"only": "lit"}),
    ("--size 4 --goal uniform --colors 3", lo.Puzzle.grid(4, colors=3), {"goal": "uniform"}),
])
def test_every_rule_gives_the_record_of_the_program(record, options, puzzle, terms):
    solver = lo.Solver(puzzle, **terms)
    answer = solver.solve(lo.random_board(solver, seed=7))
    expected = record(f"solve --start random --seed 7 {options}")
    assert answer.presses > 0 and answer.solution.shape == puzzle.button_shape
    for field in "solvable presses optimal canonical color nullity moves lights_left".split():
        assert getattr(answer, field) == expected.get(field), field
    assert answer.solution.ravel().tolist() == np.ravel(expected["solution"]).tolist()


def test_masks_locks_costs_and_patterns_equal_the_program(record, tmp_path):
    grids = {"mask": "1111/1101/1111", "locked": "0000/0000/0001", "goal": "1???/00?0/0000",
             "costs": "1 2 3 4\n5 6 7 8\n9 1 2 3"}
    for name, text in grids.items():
        (tmp_path / name).write_text(text)
    expected = record("solve" + "".join(f" --{name} {name}" for name in grids), "0001/00_0/1010")
    arrays = {"mask": [[1, 1, 1, 1], [1, 1, 0, 1], [1, 1, 1, 1]], "locked": np.arange(12) == 11,
              "goal": np.arange(12) == 0, "ignore": "0111/0010/0000",
              "costs": [[1, 2, 3, 4], [5, 6, 0, 8], [9, 1, 2, 3]]}
    for terms in grids, {name: tmp_path / name for name in grids}, arrays:
        answer = lo.solve("0001/00_0/1010", **terms)
        assert (answer.cost, answer.presses) == (expected["cost"], expected["presses"])
        assert answer.cost > answer.presses
        assert (answer.puzzle.lights, answer.puzzle.buttons) == (11, 10)


def test_lists_counts_and_cosets_hold_every_solution():
    solver, board = lo.Solver(lo.Puzzle.grid(4)), np.ones((4, 4))
    expected = all_solutions(plus_matrix(4, 4), board)
    lightest = expected[expected.sum(axis=1) == 4]

    def as_set(grids):
        return {tuple(np.ravel(grid)) for grid in grids}

    assert as_set(solver.solutions(board)) == as_set(expected)
    assert as_set(solver.solutions(board, minimal=True)) == as_set(lightest)
    assert solver.solutions(board, limit=3).shape == (3, 4, 4)
    assert solver.solutions("1000/0000/0000/0000").shape == (0, 4, 4)
    counted = solver.solve(board, counts=True)
    assert (counted.minimal_solutions, counted.inequivalent_solutions) == (len(lightest), 5)
    [coset] = solver.cosets(board)
    members = [(coset.origin + np.tensordot(factors, coset.generators, 1)) % 2
               for factors in np.ndindex(*coset.orders)]
    assert coset.size == 16 and as_set(members) == as_set(expected)


def test_a_list_that_does_not_fit_is_refused():
    with pytest.raises(lo.LimitError, match="give a limit"):
        lo.Solver(lo.Puzzle.grid(39)).solutions(np.ones((39, 39)), memory=2**23)


def test_the_kernel_changes_nothing():
    puzzle = lo.Puzzle.grid(2, 3, colors=4)
    kernel = lo.Solver(puzzle).kernel()
    assert kernel.size == len(all_solutions(plus_matrix(2, 3), np.zeros(6), 4)) > 1
    assert not any(puzzle.apply(np.zeros((2, 3)), quiet).any() for quiet in kernel.generators)
    assert lo.Solver(puzzle).nullity is None
    assert lo.Solver(lo.Puzzle.grid(3)).kernel().generators.shape == (0, 3, 3)


def test_moves_replay_and_a_forbidden_one_is_named():
    solver = lo.Solver(lo.Puzzle.grid(3), only="lit")
    moves = solver.solve_filled(1).moves
    assert solver.lights_left(solver.replay(np.ones((3, 3)), moves)) == 0
    assert solver.solve_many(np.ones((2, 3, 3))).moves == [moves, moves]
    with pytest.raises(lo.InputError, match="move 2"):
        solver.replay(np.ones((3, 3)), [0, 0])


def test_the_closest_board_is_reached():
    solver = lo.Solver(lo.Puzzle.grid(5), closest=True)
    board = "10000/00000/00000/00000/00000"
    answer = solver.solve(board)
    assert (answer.solvable, answer.lights_left, answer.lights_left_lower) == (False, 1, 1)
    assert (solver.puzzle.apply(board, answer.solution) == answer.reached).all()
    assert solver.solve_many([board]).lights_left.tolist() == [1]


def test_symmetries_keep_the_matrix():
    matrix, symmetries = plus_matrix(3, 3), lo.Solver(lo.Puzzle.grid(3)).symmetries()
    assert len(symmetries) >= 2
    for buttons, lights in symmetries:
        assert (matrix[np.ix_(lights, buttons)] == matrix).all() and buttons.tolist() != [*range(9)]


def test_out_of_time_gives_bounds():
    answer = lo.Solver(lo.Puzzle.grid(159)).solve_filled(1, time_limit=0.2)
    assert not answer.optimal and answer.lower_bound < answer.presses
    assert answer.cut_short_by == "time" and answer.solutions == 2**128
    assert not answer.puzzle.apply(answer.board, answer.solution).any()


def test_the_options_reach_the_search():
    solver = lo.Solver(lo.Puzzle.grid(9))
    assert solver.solve_filled(1, method="frontier").method == "frontier"
    assert not solver.solve_filled(1, minimize=False).optimal
    bare = solver.solve_filled(1, solution=False)
    assert (bare.presses, bare.solution, bare.pressed) == (25, None, None)


@pytest.mark.parametrize("threads", [1, 3])
def test_many_larger_boards_equal_single_ones(threads):
    solver = lo.Solver(lo.Puzzle.grid(9))
    boards = lo.generate(solver, 200)
    many = solver.solve_many(boards, threads=threads)
    assert len(many) == 200
    assert (many.solution == [solver.solve(board).solution for board in boards]).all()
    assert solver.solve_many(boards, solution=False).solution is None
    assert len(solver.solve_many([])) == 0


def test_numbers_are_those_of_python():
    answer = lo.solve(np.ones((5, 5), dtype=np.uint8))
    assert [type(each) for each in (answer.presses, answer.nullity, answer.solutions)] == [int] * 3
    assert answer.pressed[0, 3] == 1 and sum(answer.pressed.values()) == 15
    summary = lo.summarize(lo.Puzzle.grid(200))
    assert summary.solvable_boards == 2**40000 and "2^40000" in repr(summary)
    assert sum(lo.distance_counts(lo.Puzzle.grid(10))) == 2**100
    assert lo.distance_counts(lo.Puzzle.grid(10))[50] == math.comb(100, 50)
