// The public faces of the engine: Solver, Answer and Coset.
#include <fmt/core.h>

#include <array>

#include "solve/engine.hpp"

namespace lightsout {
namespace {

void check_generator(Index i, Index generators) {
  if (i >= generators) {
    throw InputError(fmt::format("there is no generator {} among {}", i, generators));
  }
}

}  // namespace

std::string_view to_string(Method method) {
  constexpr std::array names{"auto",    "gray", "walsh", "halves", "syndrome",
                             "infoset", "bfs",  "dfs",   "iddfs"};
  return names.at(static_cast<Index>(method));
}

Index Answer::presses() const {
  if (!solvable()) throw Error("this answer has no solution, so no number of presses");
  return facts_.presses;
}

const Board& Answer::solution() const {
  if (!facts_.has_solution) throw Error("this answer holds no solution");
  return solution_;
}

std::optional<Count> Answer::solutions() const {
  if (facts_.cosets == 0) return std::nullopt;
  return *quiet_patterns_ * Count(facts_.cosets);
}

Index Coset::generators() const { return system_ ? system_->generators() : 0; }

Board Coset::generator(Index i) const {
  check_generator(i, generators());
  return system_->generator(i);
}

int Coset::order(Index i) const {
  check_generator(i, generators());
  return system_->order(i);
}

Count Coset::size() const { return system_ ? system_->quiet_patterns() : Count(); }

Solver::Solver(Puzzle puzzle, Goal goal)
    : engine_(std::make_shared<Engine>(std::move(puzzle), std::move(goal))) {}

const Puzzle& Solver::puzzle() const { return engine_->puzzle(); }

const Goal& Solver::goal() const { return engine_->goal(); }

Answer Solver::solve(const Board& board, const SolveOptions& options, const Budget& budget) const {
  Answer answer;
  solve_into(answer, board, options, budget);
  return answer;
}

void Solver::solve_into(Answer& answer, const Board& board, const SolveOptions& options,
                        const Budget& budget) const {
  engine_->solve(answer, &board, 0, options, budget);
}

Answer Solver::solve_filled(int value, const SolveOptions& options, const Budget& budget) const {
  Answer answer;
  engine_->solve(answer, nullptr, value, options, budget);
  return answer;
}

void Solver::list(const Board& board, Listing which,
                  const std::function<void(const Answer&)>& visit, const SolveOptions& options,
                  const Budget& budget) const {
  engine_->list(board, which, visit, options, Watch(budget));
}

std::vector<Coset> Solver::cosets(const Board& board, const Budget& budget) const {
  return engine_->cosets(board, Watch(budget));
}

Coset Solver::kernel(const Budget& budget) const { return engine_->kernel(Watch(budget)); }

}  // namespace lightsout
