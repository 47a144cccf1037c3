#include "io/charts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace lightsout {
namespace {

using Anchor = Canvas::Anchor;

constexpr Color ink = 0x22262e;
constexpr Color grid_color = 0xe3e5e9;
constexpr Color data_color = 0x2a5aa0;
constexpr Color bound_color = 0xe07b28;

// A linear or logarithmic map from values to pixels.
struct Axis {
  double low;
  double high;
  double from;
  double to;
  bool logarithmic = false;
  bool whole = true;

  [[nodiscard]] double fraction(double value) const {
    if (logarithmic) return std::log1p(std::max(0.0, value)) / std::log1p(high);
    return (value - low) / (high - low);
  }
  [[nodiscard]] double pixel(double value) const { return std::lerp(from, to, fraction(value)); }

  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> values;
    if (logarithmic) {
      const int decades = static_cast<int>(std::log10(std::max(high, 1.0)));
      values.push_back(0);
      for (int d = decades < 8 ? 0 : decades / 8 + 1; d <= decades; d += decades / 8 + 1)
        values.push_back(std::pow(10, d));
      return values;
    }
    const double rough = (high - low) / 8;
    const double unit = std::pow(10, std::floor(std::log10(rough)));
    double step = unit * (rough <= unit ? 1 : rough <= 2 * unit ? 2 : rough <= 5 * unit ? 5 : 10);
    if (whole) step = std::max(step, 1.0);
    const double first = std::ceil(low / step);
    for (int i = 0; i < 12 && (first + i) * step <= high; ++i)
      values.push_back((first + i) * step + 0.0);
    return values;
  }
};

std::string tick_label(double value) {
  return fmt::format(fmt::runtime(std::abs(value) < 1e7 ? "{:.7g}" : "{:.3g}"), value);
}

// The range of the marks along one axis, widened by half of their least spacing, which it returns.
double span_of(const Chart& chart, double Chart::Mark::*member, Axis& axis) {
  std::set<double> values;
  for (const auto& mark : chart.marks) values.insert(mark.*member);
  double spacing = values.size() > 1 ? *values.rbegin() - *values.begin() : 1;
  for (auto at = values.begin(); std::next(at) != values.end(); ++at)
    spacing = std::min(spacing, *std::next(at) - *at);
  if (chart.kind == Chart::Kind::bars) spacing = std::min(spacing, 1.0);
  axis.low = *values.begin() - spacing / 2;
  axis.high = *values.rbegin() + spacing / 2;
  return spacing;
}

class Painter {
 public:
  Painter(const Chart& chart, PictureFormat format)
      : chart_(chart),
        heat_(chart.kind == Chart::Kind::heat_map),
        size_{heat_ ? 1120.0 : 1000.0, heat_ ? 920.0 : 620.0},
        canvas_(make_canvas(format, size_)),
        x_{0, 1, 150, heat_ ? 918.0 : 950.0},
        y_{0, 1, 70, 838},
        value_{0, 0, size_.y - 82, 70, chart.logarithmic} {
    for (const auto& mark : chart.marks) {
      value_.low = std::min(value_.low, mark.low);
      value_.high = std::max(value_.high, mark.high);
    }
    value_.whole = value_.high >= 1;
    value_.high = value_.high > value_.low ? value_.high * (heat_ ? 1 : 1.04) : value_.low + 1;
    x_step_ = span_of(chart, &Chart::Mark::x, x_);
    y_step_ = span_of(chart, &Chart::Mark::y, y_);
  }

  std::string paint() {
    const Axis& upward = heat_ ? y_ : value_;
    const double bottom = value_.from;
    for (const double tick : upward.ticks()) {
      const double y = upward.pixel(tick);
      canvas_->line({x_.from, y}, {heat_ ? x_.from : x_.to, y}, grid_color);
      canvas_->line({x_.from - 5, y}, {x_.from, y}, ink);
      canvas_->text({x_.from - 10, y}, tick_label(tick), Anchor::end, ink, false);
    }
    if (heat_) {
      paint_heat();
    } else if (chart_.kind == Chart::Kind::bars) {
      paint_bars();
    } else {
      paint_curve();
    }
    for (const double tick : x_.ticks()) {
      canvas_->line({x_.pixel(tick), bottom}, {x_.pixel(tick), bottom + 5}, ink);
      canvas_->text({x_.pixel(tick), bottom + 20}, tick_label(tick), Anchor::middle, ink, false);
    }
    canvas_->line({x_.from, bottom}, {x_.to, bottom}, ink);
    canvas_->line({x_.from, bottom}, {x_.from, value_.to}, ink);
    const double centre = (x_.from + x_.to) / 2;
    canvas_->text({centre, 28}, chart_.title, Anchor::middle, ink, false);
    canvas_->text({centre, bottom + 54}, chart_.x_label, Anchor::middle, ink, false);
    canvas_->text({26, (bottom + value_.to) / 2}, heat_ ? chart_.y_label : value_label(),
                  Anchor::middle, ink, true);
    return canvas_->finish();
  }

 private:
  [[nodiscard]] std::string value_label() const {
    return chart_.value_label + (chart_.logarithmic ? " (log scale)" : "");
  }

  void paint_bars() {
    const double width = x_.pixel(x_step_) - x_.pixel(0);
    const double inner = width > 4 ? 0.85 * width : std::max(width, 1.0);
    for (const auto& mark : chart_.marks) {
      const double height = std::max(1.5, value_.from - value_.pixel(mark.low));
      if (mark.low > 0)
        canvas_->box({x_.pixel(mark.x) - inner / 2, value_.from - height}, {inner, height},
                     data_color);
    }
  }

  // A line joins the points only while they are few enough to follow.
  void paint_curve() {
    const bool joined = chart_.marks.size() <= 200;
    for (std::size_t i = 1; joined && i < chart_.marks.size(); ++i) {
      const auto& [a, b] = std::tie(chart_.marks[i - 1], chart_.marks[i]);
      canvas_->line({x_.pixel(a.x), value_.pixel(a.low)}, {x_.pixel(b.x), value_.pixel(b.low)},
                    0xa9bcd9);
    }
    std::set<std::pair<long, long>> drawn;
    bool any_open = false;
    for (const auto& mark : chart_.marks) {
      const Point at{x_.pixel(mark.x), value_.pixel(mark.low)};
      const bool open = mark.high > mark.low;
      any_open = any_open || open;
      if (open)
        canvas_->box({at.x - 1, value_.pixel(mark.high)}, {2, at.y - value_.pixel(mark.high)},
                     bound_color);
      if (drawn.emplace(std::lround(at.x), std::lround(at.y)).second) {
        canvas_->dot(at, joined ? 3.5 : 2, open ? bound_color : data_color);
      }
    }
    if (any_open)
      canvas_->text({x_.to, 54}, "orange: bounds or 95% interval", Anchor::end, bound_color, false);
  }

  // Where cells are smaller than a pixel, the highest value shows.
  void paint_heat() {
    const Point cell{std::max(1.0, x_.pixel(x_step_) - x_.pixel(0)),
                     std::max(1.0, y_.pixel(y_step_) - y_.pixel(0))};
    std::map<std::pair<long, long>, const Chart::Mark*> shown;
    for (const auto& mark : chart_.marks) {
      const auto*& kept = shown[{std::lround(y_.pixel(mark.y)), std::lround(x_.pixel(mark.x))}];
      if (kept == nullptr || mark.low > kept->low) kept = &mark;
    }
    for (const auto& [place, mark] : shown) {
      const Point centre{x_.pixel(mark->x), y_.pixel(mark->y)};
      canvas_->box({centre.x - cell.x / 2, centre.y - cell.y / 2}, cell,
                   shade(value_.fraction(mark->low)));
      if (mark->high > mark->low)
        canvas_->dot(centre, std::max(1.0, std::min(cell.x, cell.y) / 6), bound_color);
    }
    constexpr int bands = 128;
    const double band = (value_.from - value_.to) / bands;
    for (int i = 0; i < bands; ++i) {
      canvas_->box({x_.to + 24, value_.from - (i + 1) * band}, {22, band},
                   shade((i + 0.5) / bands));
    }
    for (const double tick : value_.ticks()) {
      canvas_->text({x_.to + 54, value_.pixel(tick)}, tick_label(tick), Anchor::start, ink, false);
    }
    canvas_->text({size_.x - 40, (value_.from + value_.to) / 2}, value_label(), Anchor::middle, ink,
                  true);
  }

  const Chart& chart_;
  bool heat_;
  Point size_;
  std::unique_ptr<Canvas> canvas_;
  Axis x_;
  Axis y_;
  Axis value_;
  double x_step_ = 1;
  double y_step_ = 1;
};

}  // namespace

std::string draw_chart(const Chart& chart, PictureFormat format) {
  return Painter(chart, format).paint();
}

}  // namespace lightsout
