"""The order graph and the dependency graph."""

import itertools
import re
import xml.etree.ElementTree as ET

import networkx as nx
import pytest

import hellkite

SVG = "{http://www.w3.org/2000/svg}"


def board(you, bob=(), **rest):
    return hellkite.Board.from_dict({"battlefield": {"you": you, "bob": list(bob)}, **rest})


def read_dot(picture):
    labels = dict(re.findall(r'(n\d+) \[label="((?:[^"\\]|\\.)*)"', picture.dot()))
    graph = nx.DiGraph(re.findall(r"(n\d+) -> (n\d+)", picture.dot()))
    return graph, labels


def test_each_path_is_an_order_and_ends_in_an_outcome():
    graph, labels = read_dot(
        hellkite.graph(board(["Forest", "Mana Reflection", "Contamination"]), {"tap": "Forest"})
    )
    ends = [node for node in graph if not graph.succ[node]]
    assert {tuple(labels[node] for node in path[1:]) for path in nx.all_simple_paths(graph, "n0", ends)} == {
        ("Mana Reflection", "{G}{G}", "Contamination", "{B}"),
        ("Contamination", "{B}", "Mana Reflection", "{B}{B}"),
    }


def test_the_dependency_graph_has_mirrors_and_waits():
    picture = hellkite.graph(board(["Fellwar Stone", "Urborg, Tomb of Yawgmoth"], ["2 Forest", "Blood Moon"]))
    graph, labels = read_dot(picture)
    assert {(labels[a], labels[b]) for a, b in graph.edges} == {
        ("bob/Forest ×2\\n{G}", "you/Fellwar Stone\\n{G}"),
        ("Blood Moon", "layer 4: goes before"),
        ("layer 4: goes before", "Urborg, Tomb of Yawgmoth"),
    }


EFFECTS = ["Mana Reflection", "Contamination", "Damping Sphere", "Nyxbloom Ancient", "Infernal Darkness"]
ATTACKER = {"card": "Grizzly Bears", "attacking": "bob"}


@pytest.mark.parametrize(
    ("you", "ask"),
    [
        (["Tropical Island", *EFFECTS[:3]], {"tap": "Tropical Island"}),
        (["Forest", *EFFECTS], {"could-produce": "Forest"}),
        (["Hardened Scales", "Doubling Season"], {"enters": "Walking Ballista", "x": 2}),
        ([ATTACKER, "Furnace of Rath"], {"combat-damage": "bob"}),
        (["Grizzly Bears", "Rest in Peace"], {"destroys": "Wrath of God"}),
        (["Exotic Orchard", "Reflecting Pool", "Forest", "Island"], None),
    ],
)
def test_no_two_boxes_overlap(you, ask):
    picture = hellkite.graph(board(you, ["Exotic Orchard", "Swamp"]), ask)
    rectangles = ET.fromstring(picture.svg()).findall(f"{SVG}g/{SVG}rect")
    boxes = [[float(each.get(key)) for key in ("x", "y", "width", "height")] for each in rectangles]
    assert len(boxes) > 2
    for (x, y, w, h), (a, b, c, d) in itertools.combinations(boxes, 2):
        assert x + w <= a or a + c <= x or y + h <= b or b + d <= y


def test_too_many_orders_are_cut_down_and_the_caption_says_so():
    assert "Too many orders" in hellkite.graph(board(["Forest", *EFFECTS]), {"tap": "Forest"}).caption


def test_a_name_stays_text():
    name = 'A"]; x -> y \\N &amp; <script>'
    text = "If you tap a permanent for mana, it produces twice as much of that mana instead."
    cards = [{"name": name, "type_line": "Enchantment", "oracle_text": text}]
    picture = hellkite.graph(board(["Forest", name], cards=cards), {"tap": "Forest"})
    assert name in " ".join(each.text for each in ET.fromstring(picture.svg()).iter(f"{SVG}text"))
    assert 'A\\"]; x -> y \\\\N &amp;amp; <script>' in read_dot(picture)[1].values()


def test_the_command_writes_svg_or_dot_and_spares_the_board(run, tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text("battlefield: {you: [Forest, Mana Reflection]}")
    assert run("graph", path, "--ask", "{tap: Forest}", "-o", tmp_path / "a.dot").status == 0
    assert (tmp_path / "a.dot").read_text().startswith("digraph")
    assert run("graph", path).out.startswith("<svg")
    assert run("graph", path, "-o", path).status == 2
    assert run("graph", path, "--format", "png").status == 2
