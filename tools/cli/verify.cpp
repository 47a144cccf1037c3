#include "cli/verify.hpp"

#include <fmt/core.h>

#include "cli/grids.hpp"
#include "cli/rules.hpp"
#include "cli/work.hpp"

namespace lightsout::cli {
namespace {

int run_verify(const Arguments& arguments, const Context& context) {
  const bool json = arguments.choice("format", {"text", "json"}) == 1;
  const Setup setup(arguments, context);
  Output output(arguments, context);
  ProgressLine line(arguments, context);
  Budget budget = budget_from(arguments, context);
  if (!arguments.has("time-limit")) budget.time_limit.reset();
  budget.progress = line.callback("verifying");
  const Verification result = verify(setup.solver(), solve_options_from(arguments), budget);
  line.clear();
  return report_verification(result, json, output);
}

}  // namespace

int report_verification(const Verification& result, bool json, Output& output) {
  const bool agree = result.mismatches == 0;
  if (json) {
    output.write(fmt::format(
        R"({{"boards":{},"solvable":{},"worst":{},"mismatches":{},"first_mismatch":{}}})"
        "\n",
        result.boards, result.solvable, result.worst, result.mismatches,
        agree ? "null" : json_string(result.first_mismatch)));
  } else {
    output.write(fmt::format(
        "boards      {}\nsolvable    {}\nworst       {}\nmismatches  {}\n{}\n", result.boards,
        result.solvable, result.worst, result.mismatches,
        agree ? "Every answer agrees with breadth-first search, and every solution was replayed."
              : "The first mismatch is " + result.first_mismatch));
  }
  output.finish();
  return agree ? answered : mismatch;
}

Command verify_command() {
  const Options own{
      {"format", "text|json", "json has boards, solvable, worst, mismatches and first_mismatch"},
      method_option()};
  return {
      "verify",
      "",
      "every board of a small puzzle: algebra against breadth-first search",
      "Solves every board of a puzzle with up to 2^32 of them, compares each verdict and count "
      "with "
      "breadth-first search, and replays each solution. The exit status is 3 on a mismatch. Here "
      "--time-limit is for the whole run, and there is none by default.",
      own + rule_options() + symbol_options() + work_options(),
      {{"The 65,536 boards of the reference puzzle", "lightsout verify --size 4 --goal uniform"}},
      run_verify};
}

}  // namespace lightsout::cli
