// A program written against release 1.0. It must build and pass with every later release, so add to
// it but change nothing that is here.
#include <iostream>
#include <sstream>

#include <lightsout/eigen.hpp>
#include <lightsout/lightsout.hpp>

namespace lo = lightsout;

int main() try {
  int failures = 0;
  const auto check = [&](bool holds, const char* what) {
    if (!holds) std::cerr << "broken: " << what << '\n';
    failures += holds ? 0 : 1;
  };

  const lo::Solver solver(lo::Puzzle::grid(4, 4), lo::Goal::uniform());
  const lo::Board board = lo::parse_board("bwwb/bbwb/bwwb/bwww");
  lo::Budget budget;
  budget.time_limit = 60;
  budget.threads = 2;
  lo::SolveOptions options;
  options.method = lo::Method::walsh;
  const lo::Answer answer = solver.solve(board, options, budget);
  check(answer.optimal() && answer.canonical() && answer.color() == 0 && answer.nullity() == 4U,
        "answer");
  check(answer.solutions() == lo::Count(2, 5) && answer.solution().bits().count() == 4, "solution");
  check(solver.goal().met_by(solver.puzzle(), solver.puzzle().apply(board, answer.solution())),
        "apply");
  check(solver.cosets(board).size() == 2 && solver.kernel().generator(0).cells() == 16, "cosets");
  int listed = 0;
  solver.list(board, lo::Solver::Listing::all, [&](const lo::Answer&) { ++listed; });
  check(listed == 32 && solver.solve_filled(1).presses() == 0, "list");

  lo::Rules rules;
  rules.topology = lo::Topology::torus;
  rules.stencil = lo::Stencil::king;
  rules.colors = 3;
  const lo::Puzzle torus =
      lo::puzzle_from_matrix(lo::move_matrix(lo::Puzzle::grid(3, 3, rules)), 3);
  check(lo::summarize(lo::Solver(torus)).rank == 1U, "matrix");
  check(lo::plus_nullity(79, 79) == 64 && lo::distance_counts(solver).size() == 7, "distances");
  check(lo::light_counts(solver).size() == 17 && lo::worst_case(solver).upper == 6, "worst case");
  check(lo::sample_distances(solver, 10).unproved == 0 && lo::verify(solver).solvable == 4096,
        "samples");
  check(solver.solve(lo::BoardGenerator(solver, 5).board(0)).presses() == 5, "generator");
  check(solver.solve(lo::random_board(solver, 1, 2)).solvable(), "random board");

  std::istringstream text("10\n01\n\n1q\n");
  lo::BoardReader reader(text, "text");
  lo::BoardRecord record;
  check(reader.next(record) && lo::to_string(record.board) == "10/01", "reader");
  try {
    reader.next(record);
    check(false, "error");
  } catch (const lo::InputError& error) {
    check(std::string(error.what()).starts_with("text:4:2:"), "error place");
  }
  std::istringstream graph("DQc\n");
  check(lo::read_graph(graph, "graph").buttons() == 5, "graph");

  std::cout << answer.presses() << '\n';
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
