// What the ways to play ask of a board: how far it is from the goal, and which moves it allows.
#include <fmt/format.h>

#include <algorithm>

#include <lightsout/problem.hpp>

#include "puzzle/board_words.hpp"
#include "puzzle/rule.hpp"

namespace lightsout {
namespace {

// Empty if the move is legal.
std::string_view objection_to(const Problem& problem, const Board& board, Index button) {
  const Puzzle& puzzle = problem.puzzle();
  if (button >= puzzle.button_shape().cells()) return "does not exist";
  if (puzzle.is_hole(button)) return "is a hole";
  if (puzzle.is_locked(button)) return "is locked";
  if (problem.play().only == Only::lit && board.at(button) == 0) return "is not lit then";
  if (problem.play().only == Only::unlit && board.at(button) != 0) return "is lit then";
  return {};
}

}  // namespace

Index cells_unlike(const Puzzle& puzzle, const Goal& goal, int color, const Board& board) {
  Index count = 0;
  for (Index cell = 0; cell < board.cells(); ++cell) {
    if (watched(puzzle, goal, cell) && board.at(cell) != goal_value(goal, color, cell)) ++count;
  }
  return count;
}

Index Problem::lights_left(const Board& board) const {
  check_fit(board, puzzle_.light_shape(), puzzle_.colors(), "the board");
  Index fewest = board.cells();
  for (const int color : goal_colors(puzzle_, goal_))
    fewest = std::min(fewest, cells_unlike(puzzle_, goal_, color, board));
  return fewest;
}

Board Problem::replay(Board board, const std::vector<Index>& moves) const {
  board = puzzle_.apply(board, Board(puzzle_.button_shape(), puzzle_.colors()));  // Clears holes.
  for (Index i = 0; i < moves.size(); ++i) {
    if (const auto objection = objection_to(*this, board, moves[i]); !objection.empty()) {
      throw InputError(fmt::format("move {} of {} presses button {}, which {}", i + 1, moves.size(),
                                   moves[i], objection));
    }
    for (const Effect& effect : puzzle_.effects(moves[i]))
      board.set(effect.light, (board.at(effect.light) + effect.amount) % puzzle_.colors());
  }
  return board;
}

}  // namespace lightsout
