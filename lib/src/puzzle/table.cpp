// A wiring given effect by effect: graphs, matrices and the boards that bring their own.
#include <algorithm>
#include <numeric>

#include "puzzle/rule.hpp"
#include "support/memory.hpp"

namespace lightsout {
namespace {

class Table final : public Rule {
 public:
  Table(Index buttons, const std::vector<Effect>& effects)
      : starts_(buttons + 2), effects_(effects.size()) {
    for (const Effect& effect : effects) ++starts_[effect.button + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Effect& effect : effects) effects_[starts_[effect.button + 1]++] = effect;
  }

  void reach(Index button, std::vector<Effect>& effects) const override {
    effects.insert(effects.end(), effects_.data() + starts_[button],
                   effects_.data() + starts_[button + 1]);
  }

  [[nodiscard]] double effects() const override { return static_cast<double>(effects_.size()); }

 private:
  std::vector<Index> starts_;
  std::vector<Effect> effects_;
};

}  // namespace

std::shared_ptr<const Rule> table_rule(Index buttons, const std::vector<Effect>& effects) {
  require_memory(static_cast<double>(buttons * sizeof(Index) + 2 * effects.size() * sizeof(Effect)),
                 0, "the wiring");
  return std::make_shared<Table>(buttons, effects);
}

}  // namespace lightsout
