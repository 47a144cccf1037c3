#!/usr/bin/env bash
# The command lines and the Python script of each release since 1.1.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

for release in "$root"/tests/compat/*/; do
  cd "$(mktemp -d -p "$scratch")"
  bash "$release/commands.sh"
  if has_python; then "$python" "$release/script.py"; fi
done
