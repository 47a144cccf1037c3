#include <array>
#include <boost/dynamic_bitset.hpp>
#include <numeric>

#include "puzzle/board_words.hpp"
#include "puzzle/rule.hpp"

namespace lightsout {

Goal Goal::pattern(Board target, std::optional<Board> ignored) {
  Goal goal(Kind::pattern);
  if (ignored) {
    if (ignored->shape() != target.shape()) {
      throw InputError("a goal and its ignored cells must have the same shape");
    }
    goal.ignored_cells_ = ignored->bits().count();
    if (goal.ignored_cells_ != 0)
      goal.ignored_ = std::make_shared<const Board>(*std::move(ignored));
  }
  goal.target_ = std::make_shared<const Board>(std::move(target));
  return goal;
}

std::string_view Goal::name() const {
  constexpr std::array names{"off", "on", "uniform", "pattern"};
  return names[static_cast<Index>(kind_)];
}

bool Goal::met_by(const Puzzle& puzzle, const Board& board) const {
  check_goal(puzzle, *this);
  check_fit(board, puzzle.light_shape(), puzzle.colors(), "the board");
  if (puzzle.colors() == 2 && puzzle.lights() == board.cells() && !ignored_) {
    if (target_) return board == *target_;
    const Index lit = board.total();
    return (lit == 0 && kind_ != Kind::on) || (lit == board.cells() && kind_ != Kind::off);
  }
  for (const int color : goal_colors(puzzle, *this)) {
    bool met = true;
    for (Index cell = 0; met && cell < board.cells(); ++cell) {
      met = !watched(puzzle, *this, cell) || board.at(cell) == goal_value(*this, color, cell);
    }
    if (met) return true;
  }
  return false;
}

void check_goal(const Puzzle& puzzle, const Goal& goal) {
  if (goal.target() != nullptr) {
    check_fit(*goal.target(), puzzle.light_shape(), puzzle.colors(), "the goal");
  }
}

Index ignored_lights(const Puzzle& puzzle, const Goal& goal) {
  Index count = 0;
  for (Index cell = 0; goal.ignored_cells() != 0 && cell < puzzle.light_shape().cells(); ++cell) {
    count += goal.ignores(cell) && !puzzle.is_hole(cell) ? 1 : 0;
  }
  return count;
}

std::vector<int> goal_colors(const Puzzle& puzzle, const Goal& goal) {
  if (goal.kind() != Goal::Kind::uniform) return {goal.kind() == Goal::Kind::on ? 1 : 0};
  std::vector<int> colors(puzzle.colors());
  std::iota(colors.begin(), colors.end(), 0);
  return colors;
}

}  // namespace lightsout
