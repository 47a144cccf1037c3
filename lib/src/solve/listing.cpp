// Listing the solutions of a board, one at a time.
#include <algorithm>

#include "minimize/gain_scan.hpp"
#include "minimize/gray_counter.hpp"
#include "puzzle/board_words.hpp"
#include "solve/engine.hpp"

namespace lightsout {
namespace {

using Emit = std::function<void(const Digits&)>;

void check_running(const Watch& watch) {
  if (watch.expired()) throw Stopped("the list of solutions was cut short; raise --time-limit");
}

void walk_all(const Coset& coset, const Watch& watch, const Emit& emit) {
  const int colors = coset.origin().colors();
  GrayCounter counter;
  for (Index i = 0; i < coset.generators(); ++i) counter.add_digit(coset.order(i));
  std::vector<Digits> generators;  // Generator i is first needed after 2^i steps.
  Digits member = to_digits(coset.origin());
  emit(member);
  while (const auto step = counter.next()) {
    check_running(watch);
    if (step->digit == generators.size()) {
      generators.push_back(to_digits(coset.generator(step->digit)));
    }
    add_multiple(member, generators[step->digit], step->up ? 1 : colors - 1, colors);
    emit(member);
  }
}

// The members of a two-colour coset that weigh `weight` or less, in lexicographic order.
void scan_light(const Code& code, const Coset& coset, Index weight, const Watch& watch,
                const Emit& emit) {
  const Digits origin = code.origin(to_digits(coset.origin()));
  const GainScan scan(Columns(code.echelon.basis).terms(origin), code.generators());
  const auto floor = static_cast<Gain>(code.length() - 2 * weight);
  Matrix scratch;
  for (Index block = 0; block < scan.blocks(); ++block) {
    Words found;
    scan.scan(block, floor, scratch, [&](Word u, Gain) { return found.push_back(u), floor; });
    std::ranges::sort(found);
    for (const Word u : found) emit(numbered_member(code, origin, u));
    if (block + 1 < scan.blocks()) check_running(watch);
  }
}

}  // namespace

void Engine::list(const Board& board, Solver::Listing which,
                  const std::function<void(const Answer&)>& visit, const SolveOptions& options,
                  const Watch& watch) const {
  const bool minimal = which == Solver::Listing::minimal;
  SolveOptions first = options;
  first.solution = true;
  first.minimize = options.minimize || minimal;
  Answer best;
  solve(best, &board, 0, first, minimal ? watch : watch.share(0.5));
  if (!best.solvable()) {
    visit(best);
    return;
  }
  if (minimal && !best.optimal()) {
    throw Stopped("the minimum was not proved in time, so nothing is listed; raise --time-limit");
  }

  Code code;
  const bool by_transform =
      minimal && puzzle_.colors() == 2 && system(watch)->generators() <= GainScan::most_bits;
  if (by_transform) code.echelon = echelon_form(kernel_matrix(watch), watch);
  Answer listed = best;
  for (const Coset& coset : cosets(board, watch)) {
    const Emit emit = [&](const Digits& member) {
      listed.facts_.presses = digit_sum(member);
      if (minimal && listed.presses() != best.presses()) return;
      listed.solution_ = from_digits(member, puzzle_.button_shape(), puzzle_.colors());
      listed.facts_.color = coset.color();
      listed.facts_.canonical = best.canonical() && listed.solution_ == best.solution_;
      visit(listed);
    };
    if (by_transform) {
      scan_light(code, coset, best.presses(), watch, emit);
    } else {
      walk_all(coset, watch, emit);
    }
  }
}

}  // namespace lightsout
