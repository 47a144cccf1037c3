#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <set>

#include "cli/streams.hpp"
#include "sweep/values.hpp"

namespace lightsout::cli {
namespace {

struct Shard {
  Shard(const std::string& path, const Context& context)
      : input(path, context), reader(input.stream(), input.name()) {}

  bool next() {
    if (!reader.next()) return false;
    if (reader.torn()) {
      reader.fail(
          reader.row().size() - 1,
          "the last line has no end, so it may be cut short; finish its sweep with --resume");
    }
    return true;
  }

  Input input;
  CsvReader reader;
};

void add_tallies(std::deque<Shard>& shards, Output& output) {
  Tally tally;
  for (Shard& shard : shards) {
    while (shard.next()) {
      const Fields& row = shard.reader.row();
      const auto value = parse_value(row[0]);
      const auto count = parse_index(row[1]);
      if (!value) shard.reader.fail(0, in_quotes(row[0]) + " is not a value");
      const Index before = tally.counts().contains(*value) ? tally.counts().at(*value) : 0;
      if (!count || before + *count < before)
        shard.reader.fail(1, in_quotes(row[1]) + " is not a count that keeps the sum below 2^64");
      tally.add(*value, *count);
    }
  }
  output.write(tally.csv());
}

void merge_rows(std::deque<Shard>& shards, Output& output) {
  const Fields& header = shards.front().reader.header();
  const Measures measures = Measures::of_header(header);
  const Index settings = header.size() > 1 && header[1] == "graph" ? 2 : 3;
  Fields start = settings == 2 ? Fields{"index", "graph"}
                               : Fields{"index", "rows", "cols", "topology", "stencil"};
  start.insert(start.end(), {"self", "colors", "goal"});
  if (measures.width() == 0 || header.size() < start.size() + measures.width() ||
      !std::equal(start.begin(), start.end(), header.begin())) {
    shards.front().reader.fail(
        0,
        "this is not the header of a tally or a sweep, whose columns must stay as it wrote them");
  }
  const Index values = header.size() - measures.width();
  std::set<std::pair<Index, Index>> heads;  // Each shard's next index, and the shard.
  const auto advance = [&](Index s, Index least) {
    if (!shards[s].next()) return;
    const CsvReader& reader = shards[s].reader;
    const auto index = parse_index(reader.row()[0]);
    if (!index || *index < least)
      reader.fail(0, in_quotes(reader.row()[0]) + " is not an index above the one before it");
    for (Index i = 1; i < values; ++i) {
      const std::string& field = reader.row()[i];
      if (field.empty() || (settings == 3 && i < settings && !parse_index(field))) {
        reader.fail(i, fmt::format("{} is not a value of {}", in_quotes(field), header[i]));
      }
    }
    measures.check(reader);
    heads.emplace(*index, s);
  };
  for (Index s = 0; s < shards.size(); ++s) advance(s, 0);

  output.write(join_csv(header));
  Fields merged;
  for (Index index = 0; !heads.empty(); ++index) {
    if (heads.begin()->first != index) {
      shards[heads.begin()->second].reader.fail(
          0, fmt::format("no file has the row with index {}; a shard is missing or unfinished",
                         index));
    }
    for (bool first = true; !heads.empty() && heads.begin()->first == index; first = false) {
      const Index s = heads.extract(heads.begin()).value().second;
      const CsvReader& reader = shards[s].reader;
      const Fields& row = reader.row();
      // Every row shares the settings, and rows of one index share the item too.
      for (Index i = first ? settings : 1; !merged.empty() && i < values; ++i) {
        if (row[i] != merged[i]) {
          reader.fail(i, fmt::format("{} is {} here, but {} in another row", header[i],
                                     in_quotes(row[i]), in_quotes(merged[i])));
        }
      }
      if (first) merged = row;
      if (const auto at = measures.intersect(std::span(merged).subspan(values),
                                             std::span(row).subspan(values))) {
        reader.fail(values + *at,
                    fmt::format("this {} contradicts another file's", header[values + *at]));
      }
      advance(s, index + 1);
    }
    output.write(join_csv(merged));
  }
}

int merge(const Arguments& arguments, const Context& context) {
  std::deque<Shard> shards;
  const std::vector<std::string> standard{"-"};
  for (const auto& path : arguments.operands().empty() ? standard : arguments.operands()) {
    const CsvReader& reader = shards.emplace_back(path, context).reader;
    if (reader.header() != shards.front().reader.header())
      reader.fail(0, "the columns differ from those of the first file");
  }
  const auto fill = [&](Output output) {
    (shards.front().reader.header() == Fields{"value", "count"} ? add_tallies : merge_rows)(shards,
                                                                                            output);
    output.finish();
  };
  const std::string path = arguments.text("out", "-");
  if (path == "-") return fill(Output(arguments, context)), answered;

  // The file appears only when it is whole, so that no half of a merge passes for a result.
  const std::string exists = path + " exists, and merge never overwrites";
  if (std::filesystem::exists(path)) throw InputError(exists);
  const std::string partial = fmt::format("{}.{}.partial", path, getpid());
  const auto file = File::open(partial, O_WRONLY | O_CREAT | O_EXCL);
  try {
    fill(Output(*file));
    file->close();
    if (std::filesystem::exists(path)) throw InputError(exists);
    std::filesystem::rename(partial, path);
  } catch (...) {
    std::filesystem::remove(partial);
    throw;
  }
  return answered;
}

}  // namespace

Command merge_command() {
  return {"merge",
          "FILE...",
          "the shards of a sweep as one file",
          "Orders the rows of sweep files, intersects the bounds of rows that appear twice, and "
          "adds up tallies. "
          "Gaps, other rules and contradictions are refused.",
          {{"out", "FILE", "write to FILE, which is never overwritten"},
           {"quiet", "", "accepted; merge shows no progress"}},
          {{"Two halves",
            "for i in 0 1; do lightsout sweep --sizes 1:9 --shard $i/2 > $i.csv; done; lightsout "
            "merge 0.csv 1.csv"}},
          merge};
}

}  // namespace lightsout::cli
