// Packs of levels for a game. docs/levels.md says how they are drawn.
#pragma once

#include <lightsout/solver.hpp>

namespace lightsout {

/// A mirror exchanges left and right. `full` is every rotation and reflection of the shape.
enum class Symmetric { none, mirror, half_turn, full };

struct PackOptions {
  /// The least and the greatest cost of a board's cheapest solution. Without them, any solvable
  /// board.
  std::optional<std::pair<Index, Index>> difficulties = {};
  /// Of each difficulty.
  Index count = 1;
  /// No board is another, or a rotation or reflection of another.
  bool distinct = false;
  Symmetric symmetric = Symmetric::none;
  std::uint64_t seed = 1;
};

/// Visits the boards by rising difficulty. They are drawn independently, and uniformly wherever the
/// table of distances is in reach. The budget is for each board. Throws InputError for options
/// without a meaning, Stopped if the budget ends, and LimitError if the boards are too few or none
/// is found; a distinct pack is whole before its first board is visited.
void generate_pack(const Solver& solver, const PackOptions& options,
                   const std::function<void(const Board&)>& visit, const Budget& budget = {});

/// The same, unless the options ask for no more than a count and one difficulty under plain play.
/// Those are random_board()'s, or with a difficulty BoardGenerator's, which are not uniform.
void generate_boards(const Solver& solver, const PackOptions& options,
                     const std::function<void(const Board&)>& visit, const Budget& budget = {});

}  // namespace lightsout
