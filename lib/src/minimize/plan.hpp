// Minimising over a whole kernel: split it into parts with disjoint supports, and give each part
// the method with the least estimated cost.
#pragma once

#include <array>
#include <deque>

#include <lightsout/solver.hpp>

#include "minimize/minimizer.hpp"
#include "support/lazy.hpp"

namespace lightsout {

/// One coset of a board: some member, and a bound known from elsewhere.
struct Start {
  Digits member;
  Index lower = 0;
};

struct Minimum {
  Index coset = 0;
  Digits member;
  Index lower = 0;
  bool canonical = false;
  Method method = Method::automatic;
};

class Plan {
 public:
  /// The rows of `generators` span the kernel. `grid` is empty without geometry.
  Plan(Matrix generators, Shape grid, const Watch& watch);

  /// The lightest member over all the cosets; of equals, the lexicographically least.
  [[nodiscard]] Minimum minimize(std::vector<Start> cosets, const SolveOptions& options,
                                 const Watch& watch) const;

  struct Part {
    Code code;
    std::array<Lazy<Minimizer>, 6> minimizers;

    [[nodiscard]] const Minimizer& minimizer(Method method) const;
    /// A rough time on one core for the cheapest method.
    [[nodiscard]] double seconds(const Watch& watch) const;
    /// Minimises a coset of this part alone, for which `Lightest::lower` tells how far that got.
    [[nodiscard]] Lightest lightest(Digits member, const Watch& watch) const;
  };

  [[nodiscard]] const std::deque<Part>& parts() const { return parts_; }

 private:
  std::deque<Part> parts_;  // Minimizers refer to their code, so parts never move.
};

/// Throws InputError if the method is for two colours and the puzzle has more.
void check_method(Method method, int colors);

}  // namespace lightsout
