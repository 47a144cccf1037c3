#!/usr/bin/env bash
# Command lines of release 1.1, on the files that it stored. They must pass with every later release,
# so change nothing. They write in the current folder.
set -euxo pipefail
stored=$(dirname "${BASH_SOURCE[0]}")/stored

# resumes FILE OPTION...: the file's first row is kept, and the rest comes out as it was stored.
resumes() {
  head -2 "$stored/$1" >"$1"
  lightsout sweep "${@:2}" --out "$1" --resume
  cmp "$1" "$stored/$1"
  lightsout merge "$stored/$1" | cmp - "$1"
}
resumes colors.csv --sizes 2,4:5 --colors 2,3 --measure nullity,all-on,all-on-minimal,all-on-inequivalent,one-in
resumes boxes.csv --boxes 1:3 --measure all-on --closest
resumes priced.csv --sizes 3 --costs "$stored/costs.txt" --locked "$stored/locked.txt" --measure all-on,worst
resumes triangles.csv --sizes 1:4 --family triangle --only lit --measure all-on

[[ $(lightsout merge "$stored"/tally_{0,1}.csv | awk -F , 'NR > 1 { items += $NF } END { print items }') == 9 ]]
[[ $(lightsout solve "$stored/levels.jsonl" --format count | xargs) == '3 4 5' ]]
lightsout generate --size 5 --difficulty 3:5 --distinct --format json | lightsout solve --format json >ours
lightsout solve --format json <"$stored/levels.jsonl" | cmp - ours
[[ $(lightsout solve --size 4 --start on --counts --format json) == *'"minimal_solutions":"2"'* ]]
[[ $(lightsout table "$stored/colors.csv" --format latex) == *'\begin{tabular}'* ]]
lightsout plot "$stored/colors.csv" --per-cell --y-label Nullity --out chart.svg
