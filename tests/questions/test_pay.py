"""`pay` beyond yes and no: plans, reasons, bounds, unread text and other costs."""

import json

import pytest

import hellkite


def card(name, text, type_line="Artifact", cost="{1}"):
    size = {"power": 1, "toughness": 1} if "Creature" in type_line else {}
    return {"name": name, "type_line": type_line, "mana_cost": cost, "oracle_text": text, **size}


def board(*permanents, cards=(), bob=(), **you):
    named = [each["name"] if "name" in each and isinstance(each, dict) else each for each in permanents]
    custom = [*(each for each in permanents if isinstance(each, dict) and "name" in each), *cards]
    data = {"battlefield": {"you": named, "bob": list(bob)}, "players": {"you": you}, "cards": custom}
    return hellkite.Board.from_dict(data)


def said(reply):
    return reply.status, reply.answer


SPELL = card("Big Idea", "Draw a card.", "Sorcery", "{3}{U}")
ENGINE = card("Spinning Cell", "{1}, {T}: Add {C}{C}. Untap this artifact.")


def test_the_plan_is_in_order_and_says_what_floats():
    why = "\n".join(hellkite.pay(board("Dimir Signet", "Sol Ring"), "{U}{B}").why)
    assert why.index("Sol Ring") < why.index("Dimir Signet")
    assert "Left floating: {C}" in why


def test_a_plan_has_nothing_to_spare():
    reply = hellkite.pay(board("10 Forest", {"token": "Treasure"}), "{1}{G}")
    assert "no mana" in reply.why[-1] and "Treasure" not in str(reply)


@pytest.mark.parametrize(
    ("permanents", "cost", "reason"),
    [
        (["Swamp", "3 Forest"], "{B}{B}", "only one source of {B}"),
        (["Forest"], "{U}", "no source of {U}"),
        (["2 Forest"], "{3}", "At most 2 mana"),
        (["Tropical Island", "Wastes"], "{G}{U}", "No plan makes"),
        ([{"card": "Forest", "tapped": True}], "{G}", "already tapped"),
        (["Dimir Signet", "Boros Signet"], "{1}", "none can pay for itself"),
    ],
)
def test_a_no_says_what_is_short(permanents, cost, reason):
    reply = hellkite.pay(board(*permanents), cost)
    assert said(reply) == ("exact", False) and reason in str(reply)


def test_repeated_untapping_pays_within_the_bound_and_is_unknown_beyond_it():
    table = board("Wastes", ENGINE)
    assert said(hellkite.pay(table, "{6}")) == ("exact", True)
    beyond = hellkite.pay(table, "{60}")
    assert beyond.status == "unknown" and "24 activations" in beyond.summary
    assert hellkite.pay(table, "{X}", max_x=True).status == "unknown"
    assert said(hellkite.pay(board(ENGINE), "{1}")) == ("exact", False)


def test_a_filter_that_gains_nothing_hides_no_plan():
    table = board("3 Wastes", card("Dye Vat", "{1}: Add one mana of any color."))
    assert said(hellkite.pay(table, "{W}{U}{B}")) == ("exact", True)
    assert said(hellkite.pay(table, "{W}{U}{B}{R}")) == ("exact", False)


def test_the_largest_x_of_an_ability_leaves_its_own_tap_alone():
    well = card("Deep Well", "{T}: Add {C}{C}.\n{X}, {T}: You gain X life.")
    assert said(hellkite.pay(board(well, "3 Forest"), "Deep Well", max_x=True)) == ("exact", 3)
    assert said(hellkite.pay(board("Forest"), "{X}{U}", max_x=True)) == ("exact", None)


def test_an_unsaid_color_gives_depends():
    reply = hellkite.pay(
        board(card("Tinted Cup", "As ~ enters, choose a color.\n{T}: Add one mana of the chosen color.")),
        "{G}",
    )
    assert {each.answer: each.when.endswith("is G") for each in reply.alternatives} == {
        True: True,
        False: False,
    }


def test_unread_mana_matters_only_to_a_no():
    table = board("Forest", card("Odd Rock", "{T}: Add {G} for each hat that you are wearing."))
    assert said(hellkite.pay(table, "{G}")) == ("exact", True)
    assert said(hellkite.pay(table, "{G}{G}")) == ("incomplete", False)


@pytest.mark.parametrize("islands", [3, 4])
def test_an_unread_cost_change_could_go_either_way(islands):
    text = "Spells with blue in their art cost {1} more to cast."
    table = board(f"{islands} Island", card("Odd Toll", text), cards=[SPELL])
    assert said(hellkite.pay(table, "Big Idea")) == ("incomplete", islands == 4)


@pytest.mark.parametrize(
    ("text", "islands"),
    [
        ("Sorcery spells you cast cost {2} less to cast.", 2),
        ("Spells you cast cost {9} less to cast.", 1),
        ("Creature spells you cast cost {2} less to cast.", 4),
        ("Spells your opponents cast cost {1} more to cast.", 4),
        ("Noncreature spells cost {1} more to cast.", 5),
        ("Blue spells you cast cost {U}{U} less to cast.", 2),
        (
            "Spells you cast cost {U}{U} less to cast. "
            "This effect reduces only the amount of colored mana you pay.",
            3,
        ),
        ("The first sorcery spell you cast each turn costs {1} less to cast.", 3),
        ("Each spell costs {3} more to cast except during its controller's turn.", 4),
        ("Sorcery spells you cast have affinity for artifacts.", 3),
        ("Sorcery spells you cast have improvise.", 3),
        ("You may cast sorcery spells without paying their mana costs.", 0),
        ("You may pay {U}{U} rather than pay the mana cost for blue spells you cast.", 2),
    ],
)
def test_what_a_permanent_does_to_a_cost(text, islands):
    def pays(number):
        return said(hellkite.pay(board(*["Island"] * number, card("Toll", text), cards=[SPELL]), "Big Idea"))

    assert pays(islands) == ("exact", True)
    assert not islands or pays(islands - 1) == ("exact", False)


@pytest.mark.parametrize(
    ("text", "enough", "short"),
    [
        ("As an additional cost to cast this spell, sacrifice a land.", ["2 Island"], ["2 Sol Ring"]),
        (
            "As an additional cost to cast this spell, sacrifice a creature or pay {2}.",
            ["4 Island"],
            ["3 Island"],
        ),
        ("You may sacrifice an Island rather than pay this spell's mana cost.", ["Island"], ["Forest"]),
        ("Affinity for Islands", ["Island"], ["Forest"]),
        ("Delve", ["Lotus Petal"], [{"token": "Treasure"}]),
    ],
)
def test_what_a_spell_says_of_its_own_cost(text, enough, short):
    spell = card("Small Idea", f"{text}\nDraw a card.", "Sorcery", "{2}")
    assert said(hellkite.pay(board(*enough, cards=[spell]), "Small Idea")) == ("exact", True)
    assert said(hellkite.pay(board(*short, cards=[spell]), "Small Idea")) == ("exact", False)


def test_an_ability_is_reduced_to_one_mana_at_least():
    coach = card(
        "Coach",
        "Activated abilities of artifacts you control cost {2} less to activate. "
        "This effect can't reduce the mana in that cost to less than one mana.",
    )
    lever = card("Lever", "{2}: You gain 1 life.")
    assert said(hellkite.pay(board(coach, lever, "Forest"), "Lever", ability=1)) == ("exact", True)
    assert said(hellkite.pay(board(coach, lever), "Lever", ability=1)) == ("exact", False)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        ({"pay": "{2}{G"}, "not a mana cost"),
        ({"pay": "{T}"}, "not a mana symbol"),
        ({"pay": "Sol Rnig"}, "Sol Ring"),
        ({"pay": "{G}", "max-x": True}, "no X"),
        ({"pay": "{X}", "max-x": True, "x": 1}, "not both"),
        ({"pay": "Forest", "ability": 3}, "no ability 3"),
    ],
)
def test_bad_input_names_the_cause(ask, cause):
    with pytest.raises(hellkite.InputError, match=cause):
        hellkite.ask(board("Forest"), ask)


@pytest.mark.parametrize("cost", ["{1}{G}", "1G", "1g", "{1} {g}", 2])
def test_spellings_of_a_cost(cost):
    assert said(hellkite.ask(board("2 Forest"), {"pay": cost})) == ("exact", True)


def test_the_command_gives_the_largest_x(run):
    done = run("pay", "Steel Hellkite", "--max-x", "--with", "Steel Hellkite", "--with", "Sol Ring", "--json")
    assert (done.status, json.loads(done.out)["answer"]) == (0, 2)


@pytest.mark.parametrize(("cost", "verdict"), [("{U}{B}", "sat"), ("{U}{U}", "unsat")])
def test_the_saved_script_holds_the_search(cost, verdict, tmp_path):
    import z3

    hellkite.ask(board("Wastes", "Dimir Signet"), {"pay": cost}, smtlib=tmp_path / "pay.smt2")
    solver = z3.Solver()
    solver.from_string((tmp_path / "pay.smt2").read_text() + "(assert |answer true|)")
    assert str(solver.check()) == verdict


GROWTH = card("Open Growth", "Draw a card.", "Sorcery", "{X}{G}")
BIG_ONLY = "{T}: Add {C}{C}{C}{C}. Spend this mana only to cast spells with mana value 5 or greater."


@pytest.mark.parametrize(
    ("text", "forests", "largest"),
    [
        ("Spells you cast with mana value 4 or greater cost {2} less to cast.", 2, 3),
        ("Spells with mana value 4 or greater cost {2} more to cast.", 4, 2),
        (BIG_ONLY, 1, 4),
    ],
)
def test_x_counts_toward_the_mana_value_of_the_spell(text, forests, largest):
    game = board(card("Odd Lens", text), f"{forests} Forest", cards=[GROWTH])
    assert said(hellkite.pay(game, "Open Growth", max_x=True)) == ("exact", largest)
    assert said(hellkite.pay(game, "Open Growth", x=largest)) == ("exact", True)
    assert said(hellkite.pay(game, "Open Growth", x=largest + 1)) == ("exact", False)


PACT = card("Green Pact", "For each {G} in a cost, you may pay 3 life rather than pay that mana.")


@pytest.mark.parametrize(
    ("cost", "life", "payable"),
    [("{G}{G}", 6, True), ("{G}{G}", 5, False), ("{R}{R}", 6, True), ("{R}{R}", 5, False)],
)
def test_life_stands_in_for_one_color(cost, life, payable):
    game = board(PACT, card("Kiln", "{G}: Add {R}."), life=life)
    assert said(hellkite.pay(game, cost)) == ("exact", payable)


def test_life_does_not_pay_for_an_x_that_needs_that_color():
    spell = card("Deep Roots", "Spend only green mana on X.\nDraw X cards.", "Sorcery", "{X}{1}{G}")
    game = board(PACT, "2 Forest", "3 Island", cards=[spell])
    assert said(hellkite.pay(game, "Deep Roots", max_x=True)) == ("exact", 2)


@pytest.mark.parametrize(
    "text",
    [
        "Blue mana can't be spent to cast sorcery spells.",
        "Sorcery spells cost twice as much to cast.",
        "Spells' costs can't be reduced.",
    ],
)
def test_odd_wording_about_a_price_is_doubted(text):
    game = board(card("Odd Lens", text), "4 Island", cards=[SPELL])
    assert said(hellkite.pay(game, "Big Idea")) == ("incomplete", True)


def test_a_mana_ability_that_is_open_to_all_is_doubted_only_for_a_no():
    well = card("Town Well", "{T}: Add {C}. Any player may activate this ability.")
    game = board("Forest", cards=[well], bob=["Town Well"])
    assert said(hellkite.pay(game, "{2}")) == ("incomplete", False)
    assert said(hellkite.pay(game, "{1}")) == ("exact", True)


def test_mana_of_any_type_for_some_spells_only():
    lens = card("Odd Lens", "You can spend mana of any type to cast sorcery spells.")
    game = board(lens, "4 Forest", cards=[SPELL])
    assert said(hellkite.pay(game, "Big Idea")) == ("exact", True)
    assert said(hellkite.pay(game, "{U}")) == ("exact", False)


def test_a_subtype_gained_on_entering_is_doubted_where_text_names_it():
    text = "Each other creature you control enters with a +1/+1 counter on it and as a Frog in addition to "
    shaper = card("Pond Shaper", text + "its other types.", "Creature — Elf")
    pond = card("Pond", "Each Frog you control enters with an additional +1/+1 counter on it.")
    assert said(hellkite.enters(board(shaper), "Grizzly Bears")) == ("exact", [{"counters": {"+1/+1": 1}}])
    assert hellkite.enters(board(shaper, pond), "Grizzly Bears").status == "incomplete"


def test_the_plan_names_what_lets_life_pay():
    assert "Green Pact lets life pay" in "\n".join(hellkite.pay(board(PACT), "{G}").why)


def test_a_copy_in_the_graveyard_stays_there_and_can_be_delved():
    spell = card("Old Idea", "Delve\nDraw a card.", "Sorcery", "{1}")
    assert said(hellkite.pay(board(cards=[spell], graveyard=["Old Idea"]), "Old Idea")) == ("exact", True)
