// Values are taken as text and converted here, since Program_options would read -1 into an unsigned
// and accept nan.
#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/program_options.hpp>
#include <charconv>
#include <cmath>

#include "cli/command.hpp"

namespace lightsout::cli {

namespace po = boost::program_options;

std::optional<Index> whole_number(std::string_view text) {
  Index value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool whole_text = error == std::errc() && end == text.data() + text.size();
  return whole_text ? std::optional(value) : std::nullopt;
}

std::string lower_case(const std::string& text) { return boost::algorithm::to_lower_copy(text); }

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  for (Index at = 0; at <= text.size();) {
    const Index end = std::min(text.find(separator, at), text.size());
    parts.push_back(boost::algorithm::trim_copy(text.substr(at, end - at)));
    at = end + 1;
  }
  return parts;
}

Options operator+(Options a, const Options& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) {
  po::options_description known;
  known.add_options()("help,h", "");
  for (const Option& option : command.options) {
    if (option.value.empty()) {
      known.add_options()(option.name.c_str(), "");
    } else {
      known.add_options()(option.name.c_str(), po::value<std::string>(), "");
    }
  }
  try {
    const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    for (const po::option& found :
         po::command_line_parser(words).options(known).style(style).run().options) {
      const std::string value = found.value.empty() ? "" : found.value.front();
      if (found.string_key.empty()) {
        operands_.push_back(value);
      } else if (value.size() > 2 && value.starts_with("--") && found.original_tokens.size() > 1) {
        throw InputError(fmt::format("--{} needs a value, and {} follows it", found.string_key,
                                     in_quotes(value)));
      } else if (!values_.emplace(found.string_key, value).second) {
        throw InputError(fmt::format("--{} is given twice", found.string_key));
      }
    }
  } catch (const po::error& error) {
    throw InputError(fmt::format("{}; see 'lightsout {} --help'", error.what(), command.name));
  }
  if (command.operands.empty() && !operands_.empty()) {
    throw InputError(
        fmt::format("{} takes options only, not {}", command.name, in_quotes(operands_.front())));
  }
}

std::string Arguments::text(const std::string& name, const std::string& otherwise) const {
  return has(name) ? values_.at(name) : otherwise;
}

Index Arguments::whole(const std::string& name, Index otherwise, Index least, Index most) const {
  if (!has(name)) return otherwise;
  const auto value = whole_number(text(name));
  if (!value || *value < least || *value > most)
    reject(name, fmt::format("a whole number from {} to {}", least, most));
  return *value;
}

std::optional<double> Arguments::number(const std::string& name) const {
  const std::string digits = text(name);
  double value = 0;
  const auto [end, error] =
      fast_float::from_chars(digits.data(), digits.data() + digits.size(), value);
  const bool whole_text = error == std::errc() && end == digits.data() + digits.size();
  return whole_text && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double Arguments::positive(const std::string& name, double otherwise) const {
  if (!has(name)) return otherwise;
  const double value = number(name).value_or(0);
  if (value <= 0) reject(name, "a number above 0");
  return value;
}

Index Arguments::choice(const std::string& name, const std::vector<std::string>& choices) const {
  const auto found = std::ranges::find(choices, text(name, choices.front()));
  if (found == choices.end()) reject(name, fmt::format("one of {}", fmt::join(choices, ", ")));
  return found - choices.begin();
}

void Arguments::exclude(const std::string& name, const std::vector<std::string>& others) const {
  for (const std::string& other : others) {
    if (has(name) && has(other))
      throw InputError(fmt::format("--{} and --{} cannot be used together", name, other));
  }
}

void Arguments::reject(const std::string& name, const std::string& expected) const {
  throw InputError(fmt::format("--{} must be {}, not {}", name, expected, in_quotes(text(name))));
}

}  // namespace lightsout::cli
