// The exhaustive check, open to any source of answers so that tests can plant a wrong one.
#pragma once

#include <lightsout/stats.hpp>

#include "support/watch.hpp"

namespace lightsout {

/// What a solver says of one board.
struct Claim {
  Verdict verdict = Verdict::unknown;
  Index presses = 0;
  Board solution;
};

/// Called from several threads. `scratch` is the thread's own.
using Claimant = std::function<void(const Board& board, Answer& scratch, Claim& claim)>;

Claimant claimant_of(const Solver& solver, SolveOptions options, const Budget& budget);

Verification verify_claims(const Puzzle& puzzle, const Goal& goal, const Claimant& claimant,
                           const Watch& watch);

}  // namespace lightsout
