"""Reading a `play` script against its board."""

import json

import pytest

from hellkite import Board, InputError
from hellkite.asks import read_ask
from hellkite.cases import load_cases
from hellkite_encodings.abilities.kinds import Spell
from hellkite_encodings.board.document import Document
from hellkite_encodings.board.model import UNKNOWN_CARD
from hellkite_encodings.board.script import Measure, Reference
from hellkite_encodings.board.script_reader import read_script

BOARD = """
battlefield:
  you: [{card: Forest, id: first}, Test Lamp, 'Ada, the Tester']
  bob: [2 Forest, Island]
players:
  you: {hand: [Test Blaze, Test Ebb // Test Flow]}
cards:
  - {name: Test Blaze, type_line: Sorcery, mana_cost: "{X}{R}", oracle_text: Draw X cards.}
  - {name: "Ada, the Tester", type_line: Legendary Creature — Quux, power: 1, toughness: 1}
  - name: Test Lamp
    type_line: Artifact
    oracle_text: "{1}: You gain 1 life.\\n{X}: Create a 1/1 red Goblin creature token named Wick Tender."
  - name: Test Ebb // Test Flow
    layout: split
    card_faces:
      - {name: Test Ebb, type_line: Instant, mana_cost: "{U}", oracle_text: Draw a card.}
      - {name: Test Flow, type_line: Instant, mana_cost: "{X}{U}", oracle_text: Draw X cards.}
"""


def script(text):
    document = Document.parse(text, "ask.yaml")
    return read_script(Board.parse(BOARD)._resolved, read_ask(document), document)


def action(text):
    return script(f"play: [{text}]").actions[0]


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("first", {"permanent": 0}),
        ("BOB", {"player": 1}),
        ("forest", {"name": "Forest"}),
        ("bob/Forest", {"permanent": 3}),
        ("bob/Forest#2", {"permanent": 4}),
        ("bob/Island", {"name": "Island", "of": 1}),
        ("test flow", {"name": "Test Flow"}),
        ("Test Ebb/Test Flow", {"name": "Test Ebb // Test Flow"}),
        ("elf warrior token", {"name": "Elf Warrior"}),
        ("wick tender", {"name": "Wick Tender"}),
        ("Treasure", {"name": "Treasure"}),
        ("Ada, the Tester", {"name": "Ada, the Tester"}),
    ],
)
def test_what_a_target_stands_for(words, meaning):
    assert action(f"{{cast: Test Ebb, targets: [{words}]}}").targets == (Reference(words, **meaning),)


def test_the_fields_of_an_action():
    read = action(
        "{cast: test blaze, x: 2, modes: 2, with: [Kicker], targets: [bob, none], by: Bob, turn: 2,"
        " step: postcombat main, respond: true, if able: true, choose: [yes, 3]}"
    )
    assert (read.verb, read.words, read.x, read.modes, read.ways) == (
        "cast",
        "cast Test Blaze",
        2,
        (2,),
        ("kicker",),
    )
    assert (len(read.targets), read.no_more_targets, read.by, read.turn) == (1, True, 1, 2)
    assert (read.step, read.respond, read.if_able, read.choose) == ("second main", True, True, ("yes", "3"))
    assert (action("{cast: Test Ebb}").ways, action("{cast: Test Ebb, with: none}").ways) == (None, ())


@pytest.mark.parametrize(
    ("written", "ability"),
    [("2", 2), ("'2'", 2), ("+1", "+1:"), ("-2", "−2:"), ("0", "0:"), ("'{T}:'", "{T}:")],
)
def test_an_ability_goes_by_its_number_or_its_start(written, ability):
    assert action(f"{{activate: Test Lamp, ability: {written}}}").ability == ability


def test_an_effect_is_read_as_a_spell():
    [line] = action("{effect: destroy target creature}").lines
    assert (line.text, type(line.abilities[0])) == ("Destroy target creature.", Spell)


def test_combat_means_the_step_that_fits():
    read = script("play: [{attack: first, step: combat}, {cast: Test Ebb, step: combat}]\nuntil: combat")
    assert [each.step for each in read.actions] == ["declare attackers", "beginning of combat"]
    assert read.until_step == "end of combat"


def test_measures():
    watch = script(
        """
        play: []
        watch:
          a: {counters: Poison Counters, of: bob}
          b: {count: "*", in: Command Zone}
          c: {any: Forest, size: -1/2, counters: {+1/+1: 0}, type: artifact quux, keyword: First Strike}
        """
    ).watch
    assert watch["a"] == Measure("counters", 1, word="poison")
    assert watch["b"] == Measure("count", zone="command")
    assert (watch["c"].size, watch["c"].counters) == ((-1, 2), {"+1/+1": 0})
    assert (watch["c"].types, watch["c"].keywords) == (("Artifact", "Quux"), ("first strike",))


def test_a_real_card_that_is_nowhere_gets_a_warning():
    assert "Sol Ring" in script("play: [{cast: Sol Ring}]").warnings[0]
    assert script("play: []\nwatch: {z: {any: Zombie}}").warnings == ()


@pytest.mark.parametrize(
    ("last_line", "cause"),
    [
        ("- {cats: Test Ebb}", '"cats" is not an action. Did you mean "cast"'),
        ("- cast Test Ebb", "expected an action such as"),
        ("- {by: bob}", "names none of the actions"),
        ("- {cast: }", '"cast" has no value'),
        ("- {cast: Test Ebb, land: Forest}", "are two actions"),
        ("- {cast: Test Ebb, target: bob}", 'takes no field "target". Did you mean "targets"'),
        ("- {land: Forest, x: 1}", '"land" takes no field "x"'),
        ("- {cast: Test Eb}", 'Did you mean "Test Ebb"'),
        ("- {cast: Ada}", 'Did you mean "Ada, the Tester"'),
        ("- {cast: Qwxz}", "no card is named"),
        ("- {cast: Test Ebb, by: bobb}", 'no player .* Did you mean "bob"'),
        ("- {cast: Test Ebb, targets: [bobb]}", 'Did you mean "bob"'),
        ("- {cast: Test Ebb, targets: [bob/Forest#3]}", "no permanent"),
        ("- {cast: Test Ebb, targets: [none, bob]}", "nothing can follow"),
        ("- {cast: Test Ebb, step: upkep}", 'Did you mean "upkeep"'),
        ("- {cast: Test Ebb, turn: 0}", "at least 1"),
        ("- {cast: Test Ebb, with: kiker}", 'Did you mean "kicker"'),
        ("- {cast: Test Blaze}", 'Give "x"'),
        ("- {cast: Test Flow}", 'Give "x"'),
        ("- {activate: Test Lamp, ability: 2}", 'Give "x"'),
        ("- {special: fortell, card: Test Ebb}", 'Did you mean "foretell"'),
        ("- {special: plot}", '"card" is missing'),
        ("- {effect: ' '}", "the effect is empty"),
        ("until: {turn: 2}", '"step" is missing'),
        ("watch: {a: {lfe: bob}}", 'Did you mean "life"'),
        ("watch: {a: {life: bob, of: bob}}", '"life" takes no field "of"'),
        ("watch: {a: {count: Forest, in: gravyard}}", 'Did you mean "graveyard"'),
        ("watch: {a: {counters: poison}}", '"of" is missing'),
        ("watch: {a: {any: Forest, counters: oil}}", "say how many"),
        ("watch: {a: {any: Forest, size: 3}}", "such as 3/3"),
        ("watch: {a: {any: Forest, type: Creture}}", 'Did you mean "Creature"'),
        ("watch: {a: {any: Forest, keyword: flyng}}", 'Did you mean "flying"'),
        ("watch: {a: {gained: lif, of: you}}", 'Did you mean "life"'),
        ("wacth: {}", 'Did you mean "watch"'),
    ],
)
def test_a_bad_script_gets_its_line_and_cause(last_line, cause):
    with pytest.raises(InputError, match=rf"^ask.yaml, line 4: .*{cause}"):
        script(f"mana: free\nplay:\n- {{cast: Test Ebb // Test Flow}}\n{last_line}")


def test_the_zones_and_steps_that_play_needs():
    board = Board.parse(
        """
        battlefield: {you: [], bob: []}
        step: Declare Blockers
        first_turn: true
        players:
          you: {library: [Island, 71 Forest], shuffled: true, exile: Swamp, hand: 2 unknown cards}
          bob: {library: [], commander_casts: 2}
        """
    )
    layout = board._resolved.layout
    you, bob = layout.players
    assert (layout.step, layout.turn_step, layout.first_turn) == ("combat", "declare blockers", True)
    assert [card.face.name for card in you.library] == ["Island", *["Forest"] * 71]
    assert (you.shuffled, you.exile[0].face.name, you.hand) == (True, "Swamp", (UNKNOWN_CARD,) * 2)
    assert (bob.library, bob.commander_casts) == ((), 2)
    assert Board.parse(str(board)) == Board.from_dict(json.loads(json.dumps(board.to_dict()))) == board
    assert Board.parse("battlefield: {you: []}")._resolved.layout.players[0].library is None


def test_a_permanent_that_is_face_up_is_known():
    assert Board.parse("battlefield: {you: [{card: unknown card, face_down: true}]}").to_dict()
    with pytest.raises(InputError, match="Name its card"):
        Board.parse("battlefield: {you: [unknown card]}")


def test_a_rival_engines_scripts_are_read(shared, whole_pool):
    for case in load_cases(shared / "xmage" / "plays.json")[::20]:
        ask = case.part("ask")
        read = read_script(Board(case.part("board"))._resolved, read_ask(ask), ask)
        assert (len(read.actions), read.watch.keys()) == (len(ask.data["play"]), ask.data["watch"].keys())
