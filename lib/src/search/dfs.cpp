// Depth-first search over the buttons in order, trying 0, 1, 2, ... presses of each, so solutions
// turn up in lexicographic order. A branch dies when a light is wrong after its last button.
#include <algorithm>
#include <boost/dynamic_bitset.hpp>
#include <limits>

#include "puzzle/board_words.hpp"
#include "puzzle/rule.hpp"
#include "search/search.hpp"

namespace lightsout {
namespace {

class DepthFirst {
 public:
  DepthFirst(const Puzzle& puzzle, const Goal& goal, const Board& board, const Watch& watch)
      : puzzle_(puzzle), goal_(goal), board_(board), watch_(watch) {
    const Index buttons = puzzle.button_shape().cells();
    watch.require(32 * PuzzleRule::of(puzzle).effects() + 80 * static_cast<double>(buttons),
                  "depth-first search");
    std::vector<Index> decided(board.cells());
    for (Index button = 0; button < buttons; ++button) {
      auto& effects = effects_.emplace_back(puzzle.effects(button));
      std::erase_if(effects, [&](const Effect& effect) { return goal.ignores(effect.light); });
      for (const Effect& effect : effects) decided[effect.light] = button + 1;
    }
    settled_.resize(buttons + 1);
    for (Index cell = 0; cell < decided.size(); ++cell) settled_[decided[cell]].push_back(cell);
  }

  // Looks for solutions of at most `most` presses; false if the watch cut it short.
  bool run(Index most) {
    most_ = most;
    limited_ = false;
    return std::ranges::all_of(goal_colors(puzzle_, goal_),
                               [&](int color) { return descend(color); });
  }

  // Whether the last run dropped a branch for its count.
  [[nodiscard]] bool limited() const { return limited_; }

  [[nodiscard]] SearchResult result(bool complete, Index lower) const {
    SearchResult result = best_;
    result.complete = complete;
    if (result.verdict == Verdict::solvable) {
      result.lower = complete ? most_ : lower;
    } else if (complete) {
      result.verdict = Verdict::impossible;
    }
    return result;
  }

  [[nodiscard]] bool found() const { return best_.verdict == Verdict::solvable; }

 private:
  void press(Index button) {
    for (const Effect& effect : effects_[button]) {
      Digit& error = errors_[effect.light];
      error = static_cast<Digit>((error + effect.amount) % puzzle_.colors());
      wrong_[effect.light] = error != 0;
    }
  }

  void record(const Digits& presses, Index count, int color) {
    if (found() && count == most_ && best_.presses <= presses) return;
    best_ = {Verdict::solvable, presses, color, 0, false};
    most_ = count;
  }

  bool descend(int color) {
    const int colors = puzzle_.colors();
    errors_.assign(board_.cells(), 0);
    wrong_ = Bits(board_.cells());
    for (Index cell = 0; cell < board_.cells(); ++cell) {
      if (!watched(puzzle_, goal_, cell)) continue;
      const int error = board_.at(cell) + colors - goal_value(goal_, color, cell);
      errors_[cell] = static_cast<Digit>(error % colors);
      wrong_[cell] = errors_[cell] != 0;
    }
    Digits presses(effects_.size());
    Index count = 0;
    for (Index depth = 0, nodes = 1;; ++nodes) {
      if (nodes % 4096 == 0 && watch_.expired()) return false;
      if (std::ranges::none_of(settled_[depth], [&](Index cell) { return wrong_.test(cell); })) {
        if (count > most_) {
          limited_ = true;
        } else if (wrong_.none()) {
          record(presses, count, color);
        } else {
          ++depth;
          continue;
        }
      }
      // Press the last decided button once more; K presses undo it, and we step back.
      for (;; --depth) {
        if (depth == 0) return true;
        press(depth - 1);
        if (presses[depth - 1] + 1 < colors) break;
        count -= std::exchange(presses[depth - 1], 0);
      }
      ++presses[depth - 1];
      ++count;
    }
  }

  const Puzzle& puzzle_;
  const Goal& goal_;
  const Board& board_;
  const Watch& watch_;
  std::vector<std::vector<Effect>> effects_;
  std::vector<std::vector<Index>> settled_;  // By depth: the lights that no later button reaches.
  Digits errors_;
  Bits wrong_;
  Index most_ = 0;
  bool limited_ = false;
  SearchResult best_;
};

}  // namespace

SearchResult depth_first(const Puzzle& puzzle, const Goal& goal, const Board& board,
                         const Watch& watch) {
  DepthFirst search(puzzle, goal, board, watch);
  return search.result(search.run(std::numeric_limits<Index>::max()), 0);
}

SearchResult iterative_deepening(const Puzzle& puzzle, const Goal& goal, const Board& board,
                                 const Watch& watch) {
  DepthFirst search(puzzle, goal, board, watch);
  for (Index most = 0;; ++most) {
    const bool complete = search.run(most);
    if (!complete || search.found() || !search.limited()) return search.result(complete, most);
    if (watch.expired()) return search.result(false, most + 1);
  }
}

}  // namespace lightsout
