"""A picture as SVG. Every word in it is escaped, and it loads nothing from elsewhere."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import pairwise

from hellkite.pictures.layout import Point, laid_out
from hellkite.pictures.picture import Box

_MARGIN, _LINE, _SYMBOL, _LETTER, _LONGEST = 14, 19, 18, 7.2, 22
_COLORS = {  # Fill, border and text.
    "start": ("#ffffff", "#3a342c", "#201c17"),
    "state": ("#ffffff", "#b8ae9c", "#201c17"),
    "outcome": ("#fdf0cf", "#a86a00", "#201c17"),
    "effect": ("#e8e3f3", "#e8e3f3", "#3a2d66"),
}
_ARROWHEAD = (
    '<marker id="head" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" '
    'orient="auto-start-reverse"><path d="M0 0 8 4 0 8z" fill="#77705f"/></marker>'
)


def _pieces(line: str) -> list[tuple[str, float]]:
    """Runs of text and single mana symbols, each with its width."""
    pieces = (piece.strip() for piece in re.split(r"(\{[WUBRGC]\})", line))
    return [(piece, _SYMBOL if _is_symbol(piece) else _width(piece) + 6) for piece in pieces if piece]


def _is_symbol(piece: str) -> bool:
    return bool(re.fullmatch(r"\{[WUBRGC]\}", piece))


def _width(text: str) -> float:
    return _LETTER * sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _wrapped(box: Box) -> list[str]:
    return [part for line in box.lines for part in ([line] if "{" in line else textwrap.wrap(line, _LONGEST))]


def _size(box: Box) -> Point:
    lines = _wrapped(box)
    widest = max((sum(width for _, width in _pieces(line)) for line in lines), default=0)
    return widest + 14, _LINE * len(lines) + (5 if box.style == "effect" else 12)


def _box(box: Box, center: Point) -> Iterator[str]:
    (width, height), (x, y), lines = _size(box), center, _wrapped(box)
    fill, border, ink = _COLORS[box.style]
    yield (
        f'<rect x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" height="{height}" '
        f'rx="{11 if box.style == "effect" else 4}" fill="{fill}" stroke="{border}" stroke-width="1.5"/>'
    )
    for number, line in enumerate(lines):
        middle = y + (number - (len(lines) - 1) / 2) * _LINE
        left = x - sum(room for _, room in _pieces(line)) / 2
        for piece, room in _pieces(line):
            if _is_symbol(piece):
                place = f'x="{left + 1:.1f}" y="{middle - 8:.1f}"'
                yield f'<use href="#{piece[1]}" {place} width="16" height="16"/>'
            else:
                place = f'x="{left + room / 2:.1f}" y="{middle + 4.5:.1f}"'
                yield f'<text {place} fill="{ink}">{_text(piece)}</text>'
            left += room


def _text(words: str) -> str:
    return escape(re.sub("[\ufffe\uffff]", "?", words))


def _arrow(route: Sequence[Point], both_ways: bool) -> str:
    path = f"M{route[0][0]:.1f} {route[0][1]:.1f}"
    for (x, y), (to_x, to_y) in pairwise(route):
        middle = (y + to_y) / 2
        path += f"C{x:.1f} {middle:.1f} {to_x + (x - to_x) / 8:.1f} {middle:.1f} {to_x:.1f} {to_y:.1f}"
    heads = 'marker-end="url(#head)"' + ' marker-start="url(#head)"' * both_ways
    return f'<path d="{path}" fill="none" stroke="#77705f" stroke-width="1.3" {heads}/>'


def drawn(caption: str, boxes: Sequence[Box], arrows: Sequence[tuple[int, int]]) -> str:
    boxes = boxes or [Box((caption,), "state")]
    outcomes = {number for number, box in enumerate(boxes) if box.style == "outcome"}
    back = {(head, tail) for tail, head in arrows}
    arrows = [(tail, head) for tail, head in arrows if tail < head or (tail, head) not in back]
    layout = laid_out([_size(box) for box in boxes], arrows, outcomes)
    width, height = round(layout.width + 2 * _MARGIN), round(layout.height + 2 * _MARGIN)
    sprites = (files("hellkite") / "web" / "static" / "symbols.svg").read_text(encoding="utf-8")
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
            f'viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="13" '
            'text-anchor="middle">',
            f"<title>{_text(caption)}</title>",
            f"<defs>{_ARROWHEAD}{''.join(re.findall('<symbol.*?</symbol>', sprites, re.DOTALL))}</defs>",
            '<rect width="100%" height="100%" fill="#fbf9f4"/>',
            f'<g transform="translate({_MARGIN} {_MARGIN})">',
            *(_arrow(route, arrow in back) for arrow, route in zip(arrows, layout.routes, strict=True)),
            *(part for box, center in zip(boxes, layout.centers, strict=True) for part in _box(box, center)),
            "</g></svg>\n",
        ]
    )
