// A pack: boards from a source for each difficulty in turn, less those that look like earlier ones.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include <lightsout/stats.hpp>

#include "minimize/symmetry/group.hpp"
#include "puzzle/board_words.hpp"
#include "puzzle/motions.hpp"
#include "stats/level_source.hpp"

namespace lightsout {
namespace {

class AnyLevels final : public LevelSource {
 public:
  AnyLevels(const Factored& factored, const Watch& watch) : factored_(factored), watch_(watch) {}

  std::optional<BigInt> aim_at(std::optional<Index> /*difficulty*/) override {
    constexpr Index most_counted_lights = 64;
    const Puzzle& puzzle = factored_.puzzle();
    const Play play = factored_.problem().play();
    if (puzzle.lights() > most_counted_lights || (play.ordered() && !play.closest))
      return std::nullopt;
    const Count boards = play.closest ? Count(puzzle.colors(), puzzle.lights())
                                      : summarize(factored_, watch_).solvable_boards;
    return value_of(boards);
  }

  std::optional<Board> draw(Random& random) override {
    return random_board(factored_, random.next(), 0, watch_);
  }

 private:
  const Factored& factored_;
  const Watch& watch_;
};

class Pack {
 public:
  Pack(const Solver& solver, const PackOptions& options, const Budget& budget)
      : options_(options), problem_(solver.problem()), watch_(budget) {
    const Factored& own = factored(solver);
    if (options.distinct) motions_ = rigid_motions(problem_, watch_);
    if (options.symmetric != Symmetric::none) {
      source_ = symmetric_levels(own, options.symmetric, watch_);
    } else if (!options.difficulties) {
      source_ = std::make_unique<AnyLevels>(own, watch_);
    } else {
      source_ = problem_.play().ordered() ? levels_by_moves(own, watch_)
                                          : levels_by_presses(solver, watch_);
    }
  }

  void add(std::optional<Index> difficulty, const std::function<void(const Board&)>& visit) {
    difficulty_ = difficulty;
    const std::optional<BigInt> all = source_->aim_at(difficulty);
    if (all && *all == 0) throw LimitError(fmt::format("there is no {}", kind("board")));
    if (options_.distinct && all && *all < options_.count)
      throw_too_few(fmt::format("there are only {} {}", all->str(), kind("boards")));
    std::set<Digits> drawn;
    Index repeats = 0;
    for (Index made = 0, index = 0; made < options_.count; ++index) {
      if (all ? *all == drawn.size() : repeats > patience * (drawn.size() + 1)) {
        throw_too_few(fmt::format("{} only {} {}, up to rotation and reflection",
                                  all ? "there are" : "many draws found", made, kind("boards")));
      }
      watch_.check();
      Random random(Random(options_.seed, difficulty.value_or(~Index{0})).next(), index);
      const std::optional<Board> board = source_->draw(random);
      if (!board) throw LimitError(fmt::format("no {} was found", kind("board")));
      if (options_.distinct) {
        repeats = drawn.insert(to_digits(*board)).second ? 0 : repeats + 1;
        watch_.require(
            static_cast<double>(3 * (drawn.size() + seen_.size()) * (board->cells() + 96)),
            "a pack of distinct boards");
        if (!seen_.insert(least_view(*board)).second) continue;
      }
      visit(*board);
      ++made;
      watch_ = watch_.restarted();
    }
  }

 private:
  // Where the boards are not counted: so many draws in a row without a new one, for each old one.
  static constexpr Index patience = 32;

  [[nodiscard]] std::string kind(std::string_view noun) const {
    const std::string_view symmetric = options_.symmetric != Symmetric::none ? "symmetric " : "";
    return difficulty_ ? fmt::format("{}{} of difficulty {}", symmetric, noun, *difficulty_)
                       : fmt::format("solvable {}{}", symmetric, noun);
  }

  [[noreturn]] void throw_too_few(const std::string& finding) const {
    throw LimitError(fmt::format("{}, and {} are asked for", finding, options_.count),
                     {{Setting::distinct}});
  }

  [[nodiscard]] Digits least_view(const Board& board) const {
    const Digits cells = to_digits(board);
    Digits least = cells;
    for (const Permutation& motion : motions_) least = std::min(least, moved(cells, motion));
    return least;
  }

  const PackOptions& options_;
  const Problem& problem_;
  Watch watch_;
  std::vector<Permutation> motions_;
  std::unique_ptr<LevelSource> source_;
  std::optional<Index> difficulty_;
  std::set<Digits> seen_;
};

}  // namespace

void generate_pack(const Solver& solver, const PackOptions& options,
                   const std::function<void(const Board&)>& visit, const Budget& budget) {
  const auto& range = options.difficulties;
  if (range && range->first > range->second)
    throw InputError("the difficulties must rise", {{Setting::difficulty}});
  if (range && solver.problem().play().closest) {
    throw InputError("a difficulty is the cost of reaching the goal, not the closest board",
                     {{Setting::difficulty}, {Setting::closest}});
  }
  std::vector<Board> held;
  const std::function<void(const Board&)> hold = [&](const Board& board) { held.push_back(board); };
  Pack pack(solver, options, budget);
  for (Index step = 0; step <= (range ? range->second - range->first : 0); ++step)
    pack.add(range ? std::optional(range->first + step) : std::nullopt,
             options.distinct ? hold : visit);
  std::ranges::for_each(held, visit);
}

// A seed's boards never change, so the options that are older than packs keep their own generators.
void generate_boards(const Solver& solver, const PackOptions& options,
                     const std::function<void(const Board&)>& visit, const Budget& budget) {
  const auto& range = options.difficulties;
  if (options.distinct || options.symmetric != Symmetric::none ||
      (range && (range->first != range->second || !solver.problem().play().plain())))
    return generate_pack(solver, options, visit, budget);
  std::optional<BoardGenerator> exact;
  if (range) exact.emplace(solver, range->first, options.seed);
  for (Index i = 0; i < options.count; ++i)
    visit(exact ? exact->board(i, budget) : random_board(solver, options.seed, i, budget));
}

}  // namespace lightsout
