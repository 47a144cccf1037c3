#!/usr/bin/env bash
# The same from 123 to 158. Each finished size is kept, so a stopped run goes on from there.
# shellcheck source=experiments/common.sh
source "$(dirname "$0")/common.sh"

mkdir -p all_on "$work/all_on"
for n in {123..158}; do
  kept=$work/all_on/$n
  if [[ ! -f $kept.txt ]]; then
    presses=$(lightsout solve --size "$n" --start on --time-limit none --format count --out "$kept.pbm")
    echo "$n $presses" >"$kept.txt"
  fi
  cp "$kept.pbm" all_on/
  cat "$kept.txt"
done >all_on_158.txt
