#include "draw/axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lightsout {
namespace {

// An axis has about so many ticks, at steps of 1, 2 or 5 times a power of ten.
constexpr int usual_ticks = 8;
constexpr int most_ticks = 12;

}  // namespace

double Axis::fraction(double value) const {
  if (logarithmic) return std::log1p(std::max(0.0, value)) / std::log1p(high);
  return (value - low) / (high - low);
}

double Axis::pixel(double value) const { return std::lerp(from, to, fraction(value)); }

std::vector<double> Axis::ticks() const {
  std::vector<double> values;
  if (logarithmic) {
    const int decades = static_cast<int>(std::log10(std::max(high, 1.0)));
    values.push_back(0);
    const int stride = decades / usual_ticks + 1;
    for (int d = stride == 1 ? 0 : stride; d <= decades; d += stride)
      values.push_back(std::pow(10, d));
    return values;
  }
  const double rough = (high - low) / usual_ticks;
  const double unit = std::pow(10, std::floor(std::log10(rough)));
  double step = unit * (rough <= unit ? 1 : rough <= 2 * unit ? 2 : rough <= 5 * unit ? 5 : 10);
  if (whole) step = std::max(step, 1.0);
  const double first = std::ceil(low / step);
  for (int i = 0; i < most_ticks && (first + i) * step <= high; ++i)
    values.push_back((first + i) * step + 0.0);  // Adding 0 turns -0 into 0.
  return values;
}

std::string tick_label(double value) {
  if (std::abs(value) < 1e7) return fmt::format("{:.7g}", value);
  constexpr int most_digits = 16;
  for (int digits = 1;; ++digits) {
    std::string label = fmt::format("{:.{}g}", value, digits);
    if (digits == most_digits || std::stod(label) == value) return label;
  }
}

}  // namespace lightsout
