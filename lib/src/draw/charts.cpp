// Charts of sweeps and histograms, with labelled axes and a legend.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "draw/axis.hpp"
#include "draw/marks.hpp"

namespace lightsout {
namespace {

using Anchor = Canvas::Anchor;
using Series = Chart::Series;

constexpr Color grid_color = 0xe3e5e9;

// A line joins the points of a curve only while they are few enough to follow.
constexpr std::size_t most_joined = 200;
constexpr double point_radius = 4;
constexpr double crowded_point_radius = 2;
// The legend draws the forms of marks as this series would: black circles.
constexpr Index neutral_series = 20;

// In pixels, without the legend. A heat map is square, and has its scale on the right.
constexpr Point plot_size{840, 540};
constexpr Point heat_size{1120, 920};
constexpr double left_edge = 130;
constexpr double top_edge = 70;
constexpr double bottom_margin = 82;
constexpr double plot_width = 670;
constexpr double heat_side = 768;
// The crosses of several series stand up to this far apart.
constexpr double cross_step = 10;

// The value axis goes this much past the highest value.
constexpr double headroom = 1.04;

// The range of the places along one axis, widened by half of their least spacing, which it returns.
double span_of(const Chart& chart, double Point::*member, Axis& axis) {
  std::set<double> values;
  for (const Series& series : chart.series) {
    for (const auto& mark : series.marks) values.insert(mark.place.*member);
    for (const Point& blank : series.blanks) values.insert(blank.*member);
  }
  double spacing = values.size() > 1 ? *values.rbegin() - *values.begin() : 1;
  for (auto at = values.begin(); std::next(at) != values.end(); ++at)
    spacing = std::min(spacing, *std::next(at) - *at);
  if (chart.kind == Chart::Kind::bars) spacing = std::min(spacing, 1.0);
  axis.low = *values.begin() - spacing / 2;
  axis.high = *values.rbegin() + spacing / 2;
  axis.whole = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
  return spacing;
}

void paint_lower_bound(Canvas& canvas, Point centre, double radius) {
  canvas.dot(centre, radius, ink);
  canvas.dot(centre, 0.7 * radius, press_color);
}

Legend legend_of(const Chart& chart, double width) {
  const auto any_spread = [&](Chart::Spread spread) {
    return std::ranges::any_of(chart.series, [&](const Series& series) {
      return series.spread == spread && std::ranges::any_of(series.marks, [](const auto& mark) {
               return mark.high > mark.low;
             });
    });
  };
  const bool blanks =
      std::ranges::any_of(chart.series, [](const Series& one) { return !one.blanks.empty(); });
  Legend legend(width);
  if (chart.kind == Chart::Kind::heat_map) {
    if (any_spread(Chart::Spread::bounds))
      legend.add("shaded by a lower bound",
                 [](Canvas& canvas, Point at) { paint_lower_bound(canvas, at, 5); });
    if (blanks) legend.add("white: no finite value", {});
    return legend;
  }
  for (Index i = 0; chart.series.size() > 1 && i < chart.series.size(); ++i) {
    legend.add(chart.series[i].name,
               [i, bars = chart.kind == Chart::Kind::bars](Canvas& canvas, Point at) {
                 const MarkStyle style(canvas, i, point_radius + 1);
                 if (bars) return canvas.box({at.x - 7, at.y - 7}, {14, 14}, style.color());
                 style.point(at);
               });
  }
  const auto add_form = [&, series = chart.series.size() > 1 ? neutral_series : 0](
                            const char* words, auto paint) {
    legend.add(words, [=](Canvas& canvas, Point at) {
      paint(MarkStyle(canvas, series, point_radius), at);
    });
  };
  if (any_spread(Chart::Spread::bounds))
    add_form("proved bounds", [](const MarkStyle& style, Point at) {
      style.bounds({at.x, at.y + 6}, at.y - 11);
    });
  if (any_spread(Chart::Spread::confidence)) {
    add_form("mean and 95% interval",
             [](const MarkStyle& style, Point at) { style.interval(at, at.y + 9, at.y - 9); });
  }
  if (blanks)
    add_form("no finite value", [](const MarkStyle& style, Point at) { style.cross(at); });
  if (!chart.note.empty()) legend.add(chart.note, {});
  return legend;
}

class Painter {
 public:
  Painter(const Chart& chart, PictureFormat format)
      : chart_(chart),
        heat_(chart.kind == Chart::Kind::heat_map),
        size_(heat_ ? heat_size : plot_size),
        legend_(legend_of(chart, size_.x - left_edge)),
        canvas_(make_canvas(format, {size_.x, size_.y + legend_.height()})),
        x_{0, 1, left_edge, left_edge + (heat_ ? heat_side : plot_width)},
        y_{0, 1, top_edge, top_edge + heat_side},
        value_{0, 0, size_.y - bottom_margin, top_edge, chart.logarithmic} {
    for (const Series& series : chart.series) {
      for (const auto& mark : series.marks) {
        value_.low = std::min(value_.low, heat_ ? mark.value : mark.low);
        value_.high = std::max(value_.high, heat_ ? mark.value : mark.high);
        value_.whole = value_.whole && mark.value == std::floor(mark.value);
      }
    }
    value_.high = value_.high > value_.low ? value_.high * (heat_ ? 1 : headroom) : value_.low + 1;
    x_step_ = span_of(chart, &Point::x, x_);
    y_step_ = span_of(chart, &Point::y, y_);
  }

  std::string paint() {
    const Axis& upward = heat_ ? y_ : value_;
    const double bottom = value_.from;
    for (const double tick : upward.ticks()) {
      const double y = upward.pixel(tick);
      if (!heat_) canvas_->line({x_.from, y}, {x_.to, y}, grid_color, 1);
      canvas_->line({x_.from - 5, y}, {x_.from, y}, ink, 1);
      canvas_->text({x_.from - 10, y}, tick_label(tick), Anchor::end, ink, false);
    }
    for (Index i = 0; i < chart_.series.size(); ++i) paint_series(i);
    for (const double tick : x_.ticks()) {
      canvas_->line({x_.pixel(tick), bottom}, {x_.pixel(tick), bottom + 5}, ink, 1);
      canvas_->text({x_.pixel(tick), bottom + 20}, tick_label(tick), Anchor::middle, ink, false);
    }
    canvas_->line({x_.from, bottom}, {x_.to, bottom}, ink, 1);
    canvas_->line({x_.from, bottom}, {x_.from, value_.to}, ink, 1);
    const double centre = (x_.from + x_.to) / 2;
    canvas_->text({centre, 34}, chart_.title, Anchor::middle, ink, false);
    canvas_->text({centre, bottom + 50}, chart_.x_label, Anchor::middle, ink, false);
    canvas_->text({26, (bottom + value_.to) / 2}, heat_ ? chart_.y_label : value_label(),
                  Anchor::middle, ink, true);
    legend_.paint(*canvas_, {x_.from, size_.y - 10});
    return canvas_->finish();
  }

 private:
  [[nodiscard]] std::string value_label() const {
    return chart_.value_label + (chart_.logarithmic ? " (log scale)" : "");
  }

  // Whether the mark is bounds that have not met.
  static bool open(const Series& series, const Chart::Mark& mark) {
    return series.spread == Chart::Spread::bounds && mark.high > mark.low;
  }

  void paint_series(Index number) {
    const Series& series = chart_.series[number];
    if (heat_) return paint_heat(series);
    const bool few = series.marks.size() <= most_joined;
    const MarkStyle style(*canvas_, number, few ? point_radius : crowded_point_radius);
    if (chart_.kind == Chart::Kind::bars) {
      paint_bars(series, number, style.color());
    } else {
      if (few) join_points(series, style);
      paint_points(series, style);
    }
    // On the horizontal axis, so that a missing value does not pass for 0.
    std::set<long> drawn;
    const double all = real(chart_.series.size());
    const double aside =
        (real(number) - (all - 1) / 2) * std::min(cross_step, x_.length(x_step_) / (all + 1));
    for (const Point& blank : series.blanks) {
      const double x = x_.pixel(blank.x) + aside;
      if (drawn.insert(std::lround(x)).second) style.cross({x, value_.from});
    }
  }

  // The bars of one place stand side by side.
  void paint_bars(const Series& series, Index number, Color color) {
    const double width = x_.length(x_step_);
    const double all = width > 4 ? 0.85 * width : std::max(width, 1.0);
    const double own = all / real(chart_.series.size());
    const double zero = value_.pixel(0);
    for (const auto& mark : series.marks) {
      if (mark.value <= 0) continue;
      const double height = std::max(1.5, zero - value_.pixel(mark.value));
      canvas_->box({x_.pixel(mark.place.x) - all / 2 + real(number) * own, zero - height},
                   {std::max(own, 1.0), height}, color);
    }
  }

  [[nodiscard]] Point point_of(const Chart::Mark& mark) const {
    return {x_.pixel(mark.place.x), value_.pixel(mark.value)};
  }

  // From left to right, whatever the order of the marks, and never across a blank or to a mere
  // bound.
  void join_points(const Series& series, const MarkStyle& style) {
    std::map<double, const Chart::Mark*> in_order;
    for (const Point& blank : series.blanks) in_order[blank.x] = nullptr;
    for (const auto& mark : series.marks) {
      if (!in_order.emplace(mark.place.x, open(series, mark) ? nullptr : &mark).second)
        return;  // It is no curve.
    }
    const Chart::Mark* before = nullptr;
    for (const auto& [x, mark] : in_order) {
      if (before != nullptr && mark != nullptr) style.join(point_of(*before), point_of(*mark));
      before = mark;
    }
  }

  void paint_points(const Series& series, const MarkStyle& style) {
    std::set<std::pair<long, long>> drawn;
    for (const auto& mark : series.marks) {
      const Point at = point_of(mark);
      if (open(series, mark)) {
        style.bounds(at, value_.pixel(mark.high));
      } else if (mark.high > mark.low) {
        style.interval(at, value_.pixel(mark.low), value_.pixel(mark.high));
      } else if (drawn.emplace(std::lround(at.x), std::lround(at.y)).second) {
        style.point(at);
      }
    }
  }

  // Where cells are smaller than a pixel, the highest value shows.
  void paint_heat(const Series& series) {
    const Point cell{std::max(1.0, x_.length(x_step_)), std::max(1.0, y_.length(y_step_))};
    const auto centre_of = [&](const Chart::Mark& mark) {
      return Point{x_.pixel(mark.place.x), y_.pixel(mark.place.y)};
    };
    std::map<std::pair<long, long>, const Chart::Mark*> shown;
    for (const auto& mark : series.marks) {
      const Point centre = centre_of(mark);
      const auto*& kept = shown[{std::lround(centre.y), std::lround(centre.x)}];
      if (kept == nullptr || mark.value > kept->value) kept = &mark;
    }
    for (const auto& [pixel, mark] : shown) {
      const Point centre = centre_of(*mark);
      canvas_->box({centre.x - cell.x / 2, centre.y - cell.y / 2}, cell,
                   shade(value_.fraction(mark->value)));
      if (open(series, *mark))
        paint_lower_bound(*canvas_, centre, std::max(1.0, std::min(cell.x, cell.y) / 5));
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
  Legend legend_;
  std::unique_ptr<Canvas> canvas_;
  Axis x_;
  Axis y_;
  Axis value_;
  double x_step_ = 1;
  double y_step_ = 1;
};

}  // namespace

Chart combine_charts(const std::vector<std::pair<std::string, Chart>>& named) {
  if (named.empty()) throw InputError("a chart needs a value to draw");
  Chart all = named.front().second;
  if (named.size() == 1) return all;
  all.series.clear();
  all.note.clear();
  const bool alike = std::ranges::all_of(
      named, [&](const auto& one) { return one.second.value_label == all.value_label; });
  if (!alike) all.value_label = "value";
  for (const auto& [name, chart] : named) {
    if (chart.kind == Chart::Kind::heat_map)
      throw InputError(name + " makes a heat map, which has room for no other file");
    if (chart.kind != all.kind)
      throw InputError(fmt::format("one of {} and {} makes bars, and the other a curve",
                                   named.front().first, name));
    if (!chart.note.empty())
      all.note += fmt::format("{}{}: {}", all.note.empty() ? "" : "; ", name, chart.note);
    for (Series series : chart.series) {
      series.name = name + (series.name.empty() ? "" : ", " + series.name) +
                    (alike ? "" : " (" + chart.value_label + ")");
      all.series.push_back(std::move(series));
    }
  }
  return all;
}

std::string draw_chart(const Chart& chart, PictureFormat format) {
  if (format == PictureFormat::pbm || format == PictureFormat::dot)
    throw InputError("a chart is a PNG, SVG or PDF picture");
  if (std::ranges::all_of(chart.series, [](const Series& series) { return series.marks.empty(); }))
    throw InputError("a chart needs a value to draw");
  const Index most = chart.kind == Chart::Kind::heat_map ? 1 : Chart::most_series;
  if (chart.series.size() > most)
    throw InputError(
        fmt::format("this chart has {} series, and has room for {}", chart.series.size(), most));
  for (const Series& series : chart.series) {
    if (chart.logarithmic &&
        std::ranges::any_of(series.marks, [](const auto& mark) { return mark.value < 0; }))
      throw InputError("a logarithmic scale has no place for a negative value");
  }
  return Painter(chart, format).paint();
}

}  // namespace lightsout
