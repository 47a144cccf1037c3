// The result of `stats`: named facts, histograms and grids, written in one of four formats.
#pragma once

#include "cli/grids.hpp"

namespace lightsout::cli {

struct Report {
  struct Fact {
    std::string name;
    std::optional<std::string> value;
    bool is_text = false;  ///< A string in JSON.
  };
  struct Histogram {
    std::string name;
    std::string value_name;
    std::vector<std::string> counts;  ///< In decimal.
  };

  std::vector<Fact> facts;
  std::vector<Histogram> histograms;
  std::optional<std::vector<Board>> kernel;
  std::vector<int> kernel_orders;
  std::optional<Board> worst_board;
};

/// How the grids of a report are shown.
struct Stage {
  Puzzle puzzle;
  Layout lights;
  Layout buttons;
};

enum class ReportFormat { text, json, csv, bfile };

/// `stage` is needed only if the report has grids.
void write_report(Output& output, const Report& report, ReportFormat format,
                  const std::optional<Stage>& stage);

/// The logarithm to base 10 of a whole number in decimal of any length; minus infinity for 0.
double log10_of(std::string_view decimal);

/// Each count over the sum of all.
std::vector<double> shares_of(const std::vector<std::string>& counts);

}  // namespace lightsout::cli
