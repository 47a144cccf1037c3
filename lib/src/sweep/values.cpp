#include "sweep/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

std::optional<lightsout::Measure> lightsout::measure_named(std::string_view name) {
  const auto* found = std::ranges::find(sweep::measure_columns, name, &sweep::MeasureColumns::name);
  return found == sweep::measure_columns.end() ? std::nullopt : std::optional(found->measure);
}

namespace lightsout::sweep {
namespace {

bool is_long_count(std::string_view text) {
  return text.size() > std::numeric_limits<double>::digits10 &&
         text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

std::optional<double> parse_value(std::string_view text) {
  if (const auto whole = parse_index(text)) return static_cast<double>(*whole);  // It is quicker.
  const auto value = parse_real(text);
  if (!value || !(*value >= 0)) return std::nullopt;
  // Digits that overflow must not pass for `inf`, which means that there is no solution.
  const bool overflows =
      std::isinf(*value) && text.find_first_of("0123456789") != std::string_view::npos;
  if (!overflows) return value;
  return is_long_count(text) ? std::optional(std::numeric_limits<double>::max()) : std::nullopt;
}

std::optional<double> value_at(const CsvReader& reader, Index column, Numerals numerals) {
  const std::string& text = reader.row()[column];
  if (text.empty()) return std::nullopt;
  const bool whole = numerals == Numerals::whole;
  if (could_group_thousands(text) && (whole || text.find(',') != std::string::npos)) {
    reader.fail(column, fmt::format("the mark in {} may be for decimals or thousands; write whole "
                                    "numbers as plain digits, and others with a point",
                                    in_quotes(text)));
  }
  const auto value = parse_value(text);
  if (!value || (whole && *value != std::floor(*value))) {
    reader.fail(column, fmt::format("{} is not a value of {}", in_quotes(text),
                                    in_quotes(reader.header()[column])));
  }
  return value;
}

Measures Measures::of(std::vector<Measure> wanted) {
  // One order, so that the same measures always make the same file.
  std::ranges::sort(wanted);
  if (wanted.empty() || std::ranges::adjacent_find(wanted) != wanted.end())
    throw InputError("a sweep takes one or more measures, each once", {{Setting::measure}});
  Measures measures;
  for (const Measure measure : wanted)
    measures.list_.push_back(measure_columns.at(static_cast<Index>(measure)));
  return measures;
}

Measures Measures::of_header(const Fields& header) {
  Measures measures;
  Index end = header.size();
  for (auto columns = measure_columns.rbegin(); columns != measure_columns.rend(); ++columns) {
    if (end < columns->width() || header[end - columns->width()] != columns->first) continue;
    if (!columns->second.empty() && header[end - 1] != columns->second) continue;
    measures.list_.insert(measures.list_.begin(), *columns);
    end -= columns->width();
  }
  return measures;
}

Index Measures::width() const {
  Index sum = 0;
  for (const MeasureColumns& columns : list_) sum += columns.width();
  return sum;
}

bool Measures::has(Measure measure) const {
  return std::ranges::find(list_, measure, &MeasureColumns::measure) != list_.end();
}

void Measures::check(const CsvReader& reader) const {
  Index at = reader.row().size() - width();
  for (const MeasureColumns& columns : list_) {
    const auto first = value_at(reader, at, columns.numerals());
    const auto last = value_at(reader, at + columns.width() - 1, columns.numerals());
    if (columns.bounds() && first.value_or(0) > last.value_or(infinity))
      reader.fail(at, "the lower bound is above the upper");
    at += columns.width();
  }
}

bool Measures::settled(std::span<const std::string> values) const {
  for (const MeasureColumns& columns : list_) {
    if (values[0].empty() || (columns.bounds() && parse_value(values[0]) != parse_value(values[1])))
      return false;
    values = values.subspan(columns.width());
  }
  return true;
}

std::optional<Index> Measures::intersect(std::span<std::string> values,
                                         std::span<const std::string> others) const {
  Index at = 0;
  for (const MeasureColumns& columns : list_) {
    for (Index i = at; i < at + columns.width(); ++i) {
      const auto mine = parse_value(values[i]);
      const auto other = parse_value(others[i]);
      const bool by_digits = is_long_count(values[i]) && is_long_count(others[i]);
      if (mine && other && !columns.bounds() &&
          (by_digits ? values[i] != others[i] : *mine != *other))
        return i;
      if (other && (!mine || (i == at ? *other > *mine : *other < *mine))) values[i] = others[i];
    }
    if (columns.bounds() &&
        parse_value(values[at]).value_or(0) > parse_value(values[at + 1]).value_or(infinity))
      return at;
    at += columns.width();
  }
  return std::nullopt;
}

}  // namespace lightsout::sweep
