"""Graphs of networkx and Sage, lists of edges and adjacency matrices."""
from __future__ import annotations

from collections.abc import Hashable, Iterable
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from ._arrays import entries_of
from .errors import InputError


class Graph(NamedTuple):
    labels: tuple[Hashable, ...]
    edges: list[tuple[int, int]]  # Between places in `labels`.
    directed: bool


def _numbered(labels: Iterable[Hashable], edges: Iterable[Any], directed: bool) -> Graph:
    place = {label: number for number, label in enumerate(labels)}
    return Graph(tuple(place), [(place[tail], place[head]) for tail, head in edges], directed)


def _from_edges(edges: list[tuple[Any, Any]]) -> Graph:
    """As the program reads such a list: every edge in both directions means each once."""
    labels = list(dict.fromkeys(end for edge in edges for end in edge))
    if all(isinstance(label, Real) for label in labels):
        labels.sort()
    arcs = {(tail, head) for tail, head in edges if tail != head}
    two_way = {(tail, head) for tail, head in arcs if (head, tail) in arcs}
    if two_way and two_way != arcs:
        raise InputError("some edges are listed in both directions, and some in one; for arcs, "
                         "give a networkx.DiGraph or a matrix")
    return _numbered(labels, edges, directed=bool(two_way))


def _from_adjacency(matrix: Any, no_self: bool) -> Graph:
    (size, width), rows, cols, values = entries_of(matrix, "the adjacency matrix")
    if size != width:
        raise InputError(f"an adjacency matrix is square, not {size}x{width}; give edges as tuples")
    arcs = list(zip(rows.tolist(), cols.tolist()))
    for arc, value in zip(arcs, values.tolist()):
        if value != 1:
            raise InputError(f"the adjacency matrix has {value} at {arc}; Puzzle.from_matrix takes "
                             "entries other than 0 and 1")
    if not no_self and size > 0 and np.count_nonzero(rows == cols) == size:
        raise InputError("the adjacency matrix has 1 all down its diagonal; if that is each "
                         "press's own light, add no_self=True")
    directed = set(arcs) != {(head, tail) for tail, head in arcs}
    edges = arcs if directed else [(tail, head) for tail, head in arcs if tail <= head]
    return Graph(tuple(range(size)), edges, directed)


def graph_of(value: Any, no_self: bool = False) -> Graph:
    if hasattr(value, "networkx_graph"):  # Sage
        edges = value.edges(labels=False, sort=False)
        return _numbered(value.vertices(sort=False), edges, value.is_directed())
    if hasattr(value, "is_directed") and hasattr(value, "nodes"):
        return _numbered(value.nodes, value.edges(), value.is_directed())
    if not hasattr(value, "shape") and not hasattr(value, "dimensions"):
        value = list(value)
        if all(isinstance(edge, tuple) and len(edge) == 2 for edge in value):
            return _from_edges(value)
    return _from_adjacency(value, no_self)


def _six_bits(bits: Any) -> str:
    padded = np.append(bits, np.zeros(-len(bits) % 6, dtype=np.uint8)).reshape(-1, 6)
    characters = 63 + padded @ np.array([32, 16, 8, 4, 2, 1])
    return bytes(characters.astype(np.uint8)).decode()


def graph6_of(graph: Graph) -> str:
    """The graph in graph6, or in digraph6 if it has arcs or loops, as B. D. McKay defines them."""
    size = len(graph.labels)
    adjacency = np.zeros((size, size), dtype=np.uint8)
    for tail, head in graph.edges:
        if adjacency[tail, head]:
            raise InputError("a sweep takes a graph with repeated edges only as sparse6 text")
        adjacency[tail, head] = 1
        if not graph.directed:
            adjacency[head, tail] = 1
    mark, width = ("", 6) if size < 63 else ("~", 18)
    order = mark + _six_bits([size >> place & 1 for place in reversed(range(width))])
    if graph.directed or adjacency.diagonal().any():
        return "&" + order + _six_bits(adjacency.ravel())
    return order + _six_bits(adjacency[np.tril_indices(size, -1)])
