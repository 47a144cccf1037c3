"""Charts of sweeps and histograms."""
from __future__ import annotations

from collections.abc import Sequence
from numbers import Number
from pathlib import Path

import numpy as np

from . import _core
from ._arguments import is_text
from ._arrays import integers
from ._records import Rows, csv_source, rows_source
from .budget import NO_LIMITS
from .errors import InputError
from .pictures import Picture


def _series_source(series: Rows) -> _core.Source:
    listed = isinstance(series, (list, tuple, np.ndarray)) and len(series) != 0
    if not listed or not isinstance(series[0], Number):
        return rows_source(series)
    counts = integers(np.array(series, dtype=object), "the histogram").tolist()
    return csv_source({"value": value, "count": count} for value, count in enumerate(counts))


def plot(*series: Rows, measure: str = "", x: str = "", per_cell: bool = False, log: bool = False,
         title: str = "", x_label: str | None = None, y_label: str | None = None,
         legend: Sequence[str] | None = None) -> Picture:
    """A chart: a curve over sizes, a heat map over rows and columns, or bars.

    Each series is a sweep's records, a pandas.DataFrame of them, the name of a file that the
    program plots, or a histogram such as distance_counts() gives.

    measure    which measure or column; by default the first
    x          the column for the horizontal axis; with it, any records will do
    per_cell   divides the values by the cells of each puzzle
    log        puts the values on a logarithmic scale
    legend     a name for each series
    """
    if not series:
        raise InputError("there is nothing to plot")
    if legend is None:
        legend = [Path(each).stem if is_text(each) else f"series {place}"
                  for place, each in enumerate(series, 1)]
    if isinstance(legend, str) or len(legend) != len(series):
        raise InputError(f"legend needs a list with a name for each of the {len(series)} series")
    named = [(str(name), _series_source(each)) for name, each in zip(legend, series)]
    chart = _core.Chart(named, measure, x, per_cell, NO_LIMITS)
    chart.title, chart.logarithmic = title, log
    if x_label is not None:
        chart.x_label = x_label
    if y_label is not None and chart.is_heat_map():
        chart.y_label = y_label
    elif y_label is not None:
        chart.value_label = y_label
    return Picture(lambda format: chart.draw(format, NO_LIMITS))
