// Charts of sweeps and histograms, with labelled axes.
#pragma once

#include <string>
#include <vector>

#include "io/canvas.hpp"

namespace lightsout {

struct Chart {
  enum class Kind { bars, curve, heat_map };

  /// A value that is known to lie between two bounds. Only a heat map uses `y`.
  struct Mark {
    double x;
    double y;
    double low;
    double high;
  };

  Kind kind = Kind::bars;
  std::string title;
  std::string x_label;
  std::string y_label;
  std::string value_label;
  /// Values go on the scale log(1 + value).
  bool logarithmic = false;
  std::vector<Mark> marks;  ///< At least one.
};

std::string draw_chart(const Chart& chart, PictureFormat format);

}  // namespace lightsout
