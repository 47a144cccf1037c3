// Presses commute, so a solution is a sorted list of buttons, and the lexicographically least grid
// is the list that starts latest. Storing that start for each state rebuilds the canonical
// solution.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "puzzle/rule.hpp"
#include "search/search.hpp"

namespace lightsout {
namespace {

constexpr std::uint16_t unreached = 65535;

}  // namespace

DistanceTable::DistanceTable(const Puzzle& puzzle, const Goal& goal, const Watch& watch)
    : colors_(puzzle.colors()) {
  const Index lights = puzzle.lights() - ignored_lights(puzzle, goal);
  const Index buttons = puzzle.button_shape().cells();
  if (static_cast<double>(lights) * std::log2(colors_) > 32 || buttons >= unreached) {
    throw LimitError(
        fmt::format("breadth-first search takes up to 2^32 boards and 65,534 buttons, "
                    "and this puzzle has {}^{} and {}; take a smaller puzzle",
                    colors_, lights, buttons));
  }
  std::vector<Index> place(puzzle.light_shape().cells());
  for (Index cell = 0; cell < place.size(); ++cell) {
    if (watched(puzzle, goal, cell)) cells_.push_back(cell);
  }
  Index states = 1;
  for (const Index cell : cells_) {
    place[cell] = states;
    states *= colors_;
  }
  watch.require(8 * static_cast<double>(states), "breadth-first search");
  moves_.resize(buttons);
  for (Index button = 0; button < buttons; ++button) {
    for (const Effect& effect : puzzle.effects(button)) {
      if (place[effect.light] == 0) continue;
      moves_[button].mask |= place[effect.light];
      moves_[button].changes.emplace_back(place[effect.light], effect.amount);
    }
  }

  nodes_.assign(states, {unreached, 0});
  std::vector<std::uint32_t> queue;
  queue.reserve(states);
  for (const int color : goal_colors(puzzle, goal)) {
    Index state = 0;
    for (const Index cell : cells_) state += place[cell] * goal_value(goal, color, cell);
    nodes_[state] = {0, static_cast<std::uint16_t>(buttons - 1)};
    queue.push_back(static_cast<std::uint32_t>(state));
  }
  for (Index next = 0; next < queue.size(); ++next) {
    if (next % 4096 == 0) watch.check();
    const Node node = nodes_[queue[next]];
    const auto farther = static_cast<std::uint16_t>(node.distance + 1);
    for (std::uint16_t button = 0; button <= node.first; ++button) {
      const Index state = press(queue[next], moves_[button], colors_ - 1);
      Node& before = nodes_[state];
      if (before.distance == unreached) {
        before = {farther, button};
        queue.push_back(static_cast<std::uint32_t>(state));
      } else if (before.distance == farther) {
        before.first = std::max(before.first, button);
      }
    }
  }
}

Index DistanceTable::press(Index state, const Move& move, Index times) const {
  if (colors_ == 2) return state ^ move.mask;
  for (const auto& [place, amount] : move.changes) {
    const Index digit = state / place % colors_;
    state += ((digit + amount * times) % colors_ - digit) * place;
  }
  return state;
}

std::optional<Index> DistanceTable::distance(Index state) const {
  if (nodes_[state].distance == unreached) return std::nullopt;
  return nodes_[state].distance;
}

SearchResult DistanceTable::solve(const Board& board) const {
  Index state = 0;
  for (auto cell = cells_.rbegin(); cell != cells_.rend(); ++cell) {
    state = state * colors_ + board.at(*cell);
  }
  if (!distance(state)) return {Verdict::impossible, {}, 0, 0, true};
  SearchResult result{Verdict::solvable, Digits(moves_.size()), 0, nodes_[state].distance, true};
  while (nodes_[state].distance != 0) {
    ++result.presses[nodes_[state].first];
    state = press(state, moves_[nodes_[state].first], 1);
  }
  result.color = static_cast<int>(state % colors_);
  return result;
}

}  // namespace lightsout
