#include <algorithm>
#include <sstream>

#include "bench.hpp"

namespace lightsout::bench {

void batch(Report& report) {
  shell(1, "$LIGHTSOUT generate --size 4 --goal uniform --count 1000000 | tr 01 wb > boards.txt");
  const Usage words = shell(9, "LC_ALL=C wc -w boards.txt");
  const Usage ours = shell(9, "$LIGHTSOUT solve --format count boards.txt");
  expect(
      ours.output == shell(1, "$LIGHTSOUT solve --format count --method bfs boards.txt").output &&
          std::ranges::count(ours.output, '\n') == 1000000,
      "the counts agree with breadth-first search");
  report.within("1,000,000 boards of 4x4", ours.seconds, words.seconds, 5);
  report.memory("1,000,000 boards of 4x4", ours.mebibytes, 64);

  const std::string printed =
      shell(1, R"sh("$(cat "$PYTHONPATH/interpreter")" "$BENCH/solve_many.py" boards.txt)sh")
          .output;
  expect(printed.substr(printed.find('\n') + 1) == ours.output, "Python gives the same counts");
  report.within("the same in Python's `solve_many`, with solutions", std::stod(printed),
                ours.seconds, 1);
}

void census(Report& report) {
  const Usage geng = shell(2, "nauty-geng -q 10 > graphs.g6");
  const Usage tally = shell(2, "nauty-geng -q 10 | $LIGHTSOUT sweep --graphs - --tally");
  std::istringstream rows(tally.output.substr(tally.output.find('\n') + 1));
  Index graphs = 0;
  for (std::string row; std::getline(rows, row);)
    graphs += std::stoul(row.substr(row.find(',') + 1));
  expect(graphs == 12005168, "every graph on 10 vertices is counted");
  report.within("`nauty-geng 10` piped into `sweep --tally`", tally.seconds, geng.seconds, 2);
  const Usage csv =
      shell(2, "rm -f rows.csv; nauty-geng -q 10 | $LIGHTSOUT sweep --graphs - --out rows.csv");
  expect(shell(1, "wc -l < rows.csv; rm rows.csv").output == "12005169\n",
         "every graph has its row");
  report.within("the same, into a CSV file", csv.seconds, geng.seconds, 2);
}

}  // namespace lightsout::bench
