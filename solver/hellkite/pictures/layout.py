"""Placing boxes in rows, so that arrows run downwards and seldom cross."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

import networkx as nx

_GAP, _ROW_GAP, _LANE, _SWEEPS = 16, 30, 6, 6

Point = tuple[float, float]


@dataclass(frozen=True)
class Layout:
    centers: list[Point]
    routes: list[list[Point]]  # Of each arrow, from its tail to its head.
    width: float
    height: float


def _rows(graph: "nx.DiGraph[int]", last: set[int]) -> dict[int, int]:
    """Each box as high as may be; but a source just above what it leads to, and the `last` at the bottom."""
    row = {box: n for n, boxes in enumerate(nx.topological_generations(graph)) for box in boxes}
    for part in nx.weakly_connected_components(graph):
        row.update(dict.fromkeys(part & last, max(row[box] for box in part)))
    sources = (box for box in graph if not graph.pred[box] and graph.succ[box])
    return row | {box: min(row[below] for below in graph.succ[box]) - 1 for box in sources}


def _spread(row: Sequence[int], wanted: dict[int, float], widths: Sequence[float]) -> dict[int, float]:
    """As near as can be to where each is wanted, in this order and with no overlap."""
    offsets = [0.0]
    for left, right in pairwise(row):
        offsets.append(offsets[-1] + (widths[left] + widths[right]) / 2 + _GAP)
    blocks: list[list[float]] = []
    for box, offset in zip(row, offsets, strict=True):
        blocks.append([wanted[box] - offset])
        while len(blocks) > 1 and mean(blocks[-2]) > mean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    shifts = [mean(block) for block in blocks for _ in block]
    return {box: offset + shift for box, offset, shift in zip(row, offsets, shifts, strict=True)}


def _across(graph: "nx.DiGraph[int]", row_of: dict[int, int], widths: Sequence[float]) -> dict[int, float]:
    """Sweeps down and up, moving each box towards its neighbors. Separate parts stand side by side."""
    across: dict[int, float] = {}
    left = 0.0
    for part in sorted(nx.weakly_connected_components(graph), key=min):
        rows = [sorted(box for box in part if row_of[box] == n) for n in sorted({row_of[b] for b in part})]
        x = {box: at for row in rows for box, at in _spread(row, dict.fromkeys(row, 0.0), widths).items()}
        for sweep in range(_SWEEPS + 1):
            neighbors = graph.succ if sweep % 2 else graph.pred
            for row in rows[::-1] if sweep % 2 else rows:
                wanted = {box: mean([x[other] for other in neighbors[box]] or [x[box]]) for box in row}
                row.sort(key=wanted.__getitem__)
                x |= _spread(row, wanted, widths)
        shift = left - min(x[box] - widths[box] / 2 for box in part)
        across |= {box: x[box] + shift for box in part}
        left = max(across[box] + widths[box] / 2 for box in part) + 2 * _GAP
    return across


def _port(center: float, size: Point, towards: float) -> float:
    """Arrows meet a box a little apart, each on the side that it comes from."""
    return center + max(-size[0] / 3, min(size[0] / 3, (towards - center) / 5))


def laid_out(sizes: Sequence[Point], arrows: Sequence[tuple[int, int]], last: set[int]) -> Layout:
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(len(sizes)))
    downwards = []
    for tail, head in arrows:  # One that would close a loop is laid out the other way round.
        downwards.append((head, tail) if nx.has_path(graph, head, tail) else (tail, head))
        graph.add_edge(*downwards[-1])
    row_of, widths = _rows(graph, last), [width for width, _ in sizes]
    lanes: dict[tuple[int, int], list[int]] = {}
    for top, bottom in list(graph.edges):  # A long arrow keeps a lane free in each row that it passes.
        passed = range(row_of[top] + 1, row_of[bottom])
        lanes[top, bottom] = lane = [len(widths) + n for n in range(len(passed))]
        widths += [_LANE] * len(lane)
        row_of |= dict(zip(lane, passed, strict=True))
        graph.remove_edge(top, bottom)
        nx.add_path(graph, [top, *lane, bottom])
    x = _across(graph, row_of, widths)
    middle, half, y = {}, {}, 0.0
    for row in sorted(set(row_of.values())):
        half[row] = max((h for box, (_, h) in enumerate(sizes) if row_of[box] == row), default=0) / 2
        middle[row] = y + half[row]
        y += 2 * half[row] + _ROW_GAP
    routes = []
    for arrow, (top, bottom) in zip(arrows, downwards, strict=True):
        through = [
            (x[n], middle[row_of[n]] + side * half[row_of[n]]) for n in lanes[top, bottom] for side in (-1, 1)
        ]
        after, before = (x[n] for n in ([*lanes[top, bottom], bottom][0], [top, *lanes[top, bottom]][-1]))
        start = (_port(x[top], sizes[top], after), middle[row_of[top]] + sizes[top][1] / 2)
        end = (_port(x[bottom], sizes[bottom], before), middle[row_of[bottom]] - sizes[bottom][1] / 2)
        route = [start, *through, end]
        routes.append(route if arrow == (top, bottom) else route[::-1])
    width = max((x[box] + widths[box] / 2 for box in x), default=0)
    return Layout(
        [(x[box], middle[row_of[box]]) for box in range(len(sizes))], routes, width, max(0, y - _ROW_GAP)
    )
