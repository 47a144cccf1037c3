// What every method of finding the lightest member of a coset takes and gives.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <string>

#include <lightsout/board.hpp>

#include "algebra/echelon.hpp"

namespace lightsout {

/// A space of quiet patterns, on the buttons that some of them press.
struct Code {
  Echelon echelon;
  std::vector<Index> buttons;  ///< The button at each position; rising.
  Shape grid;                  ///< The buttons' rows and columns; empty without geometry.

  [[nodiscard]] Index length() const { return echelon.basis.cols(); }
  [[nodiscard]] Index generators() const { return echelon.size(); }
  [[nodiscard]] int modulus() const { return echelon.basis.modulus(); }
  [[nodiscard]] double log2_size() const;

  /// The lexicographically least member of a coset. With two colours it is zero on the pivots.
  [[nodiscard]] Digits origin(Digits member) const;
};

/// With two colours, the member numbered u is the origin plus the generators that u's bits name,
/// generator 0 by the top bit. The order of the numbers is then the lexicographic order.
__extension__ using Wide = unsigned __int128;
Digits numbered_member(const Code& code, const Digits& origin, Wide u);

/// What is known of one coset.
struct Lightest {
  explicit Lightest(Digits first);

  /// Keeps the candidate if it is lighter, or as light and lexicographically less.
  void offer(Digits candidate);
  /// Records that every member not yet offered weighs at least `bound`.
  void rest_weigh(Index bound);
  /// Records that no member left out could be kept.
  void finish() { rest_weigh(weight + 1); }

  Digits member;
  Index weight;
  Index lower = 0;
  bool canonical = false;
};

struct Search {
  const Watch& watch;
  std::uint64_t seed = 1;
  /// Members heavier than this are of no use, so a method may stop once its bound is above it.
  Index useful = std::numeric_limits<Index>::max();
  /// Gets the bounds and the estimated seconds left. It may be empty.
  std::function<void(Index, Index, std::optional<double>)> progress = {};

  /// Reports the bounds after the fraction `done` of work that began at watch time `began`.
  void report(Index lower, Index upper, double began, double done) const;
};

struct Estimate {
  double seconds = std::numeric_limits<double>::infinity();  ///< On one core, roughly.
  std::string refusal;  ///< Why the method cannot take the code, if it cannot.
};

/// A method set up for one code, which must outlive it. Shared by all boards and threads.
class Minimizer {
 public:
  Minimizer() = default;
  Minimizer(const Minimizer&) = delete;
  Minimizer& operator=(const Minimizer&) = delete;
  virtual ~Minimizer() = default;

  [[nodiscard]] virtual Estimate estimate(const Watch& watch) const = 0;
  /// Improves the member and the bound until they meet or the watch expires.
  virtual void improve(Lightest& best, const Search& search) const = 0;
};

std::unique_ptr<Minimizer> make_gray(const Code& code);
std::unique_ptr<Minimizer> make_walsh(const Code& code);
std::unique_ptr<Minimizer> make_syndrome(const Code& code);
std::unique_ptr<Minimizer> make_infoset(const Code& code);
/// `longest_list` caps the lists below what the memory allows; 0 leaves them to it.
std::unique_ptr<Minimizer> make_halves(const Code& code, Index longest_list = 0);

/// How many cosets have each minimum, and the lightest member of one with the largest.
struct CosetCensus {
  std::vector<Index> counts;
  Digits deepest;
};

/// By the table of the syndrome method, whose estimate applies. Throws Stopped.
CosetCensus syndrome_census(const Code& code, const Watch& watch);

/// Information sets for about `seconds` of work, counted and not timed. Two colours only.
void probe(const Code& code, Lightest& best, const Search& search, double seconds);

}  // namespace lightsout
