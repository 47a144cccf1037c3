// The report of `verify`.
#pragma once

#include <lightsout/stats.hpp>

#include "cli/streams.hpp"

namespace lightsout::cli {

/// Returns the exit status.
int report_verification(const Verification& result, bool json, Output& output);

}  // namespace lightsout::cli
