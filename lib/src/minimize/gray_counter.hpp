// A reflected Gray code in mixed radix: each step moves one digit by one.
#pragma once

#include <optional>
#include <vector>

#include <lightsout/core.hpp>

namespace lightsout {

class GrayCounter {
 public:
  struct Step {
    Index digit;
    bool up;
  };

  void add_digit(int radix) { wheels_.push_back({radix, 0, true}); }

  /// Empty once every value has been visited. The first digit moves fastest.
  std::optional<Step> next() {
    for (Index i = 0; i < wheels_.size(); ++i) {
      Wheel& wheel = wheels_[i];
      if (++wheel.moves < wheel.radix) return Step{i, wheel.up};
      wheel.moves = 0;
      wheel.up = !wheel.up;
    }
    return std::nullopt;
  }

 private:
  struct Wheel {
    int radix;
    int moves;
    bool up;
  };

  std::vector<Wheel> wheels_;
};

}  // namespace lightsout
