"""The workbench in a browser."""

import pytest
from playwright.sync_api import expect

import hellkite


def add(page, player, *names):
    for name in names:
        cards = page.get_by_label(f"Permanents of {player}").locator(".card")
        before = cards.count()
        page.get_by_label(f"Add a card for {player}").fill(name)
        page.keyboard.press("Enter")
        expect(cards).not_to_have_count(before)


def card(page, name):
    return page.locator(".card", has=page.locator("b", has_text=name))


def click(page, name):
    page.get_by_role("button", name=name).click()


def expect_mana(page, *colors):
    expect(page.locator(".summary svg")).to_have_count(len(colors))
    for symbol, color in zip(page.locator(".summary svg").all(), colors, strict=True):
        expect(symbol).to_have_attribute("aria-label", color)


def use_text(page, text):
    page.get_by_text("Edit as text").click()
    page.locator("#source textarea").fill(text)
    click(page, "Use it")


def test_build_a_board_ask_and_reopen_its_address(page):
    page.get_by_label("Add a card for you").fill("mana refl")
    expect(page.locator("#names option").first).to_have_attribute("value", "Mana Reflection")
    add(page, "you", "Forest", "Mana Reflection")
    add(page, "opponent", "contamination")
    card(page, "Forest").click()
    click(page, "What does it tap for?")
    expect_mana(page, "black", "black", "black")
    expect(page.locator("#answer")).to_contain_text("CR 616.1")
    expect(page.get_by_role("img", name="Every order")).to_be_visible()

    shared = page.context.new_page()
    shared.goto(page.url)
    expect_mana(shared, "black", "black", "black")
    expect(shared.locator(".card")).to_have_count(3)

    page.get_by_label("Tapped").check()
    expect(page.locator(".summary")).to_contain_text("cannot be tapped")
    page.go_back()
    expect_mana(page, "black", "black", "black")


def test_a_click_settles_a_depends(page):
    add(page, "you", "Ancient Tomb", "Blood Moon", "Spreading Seas")
    card(page, "Spreading Seas").click()
    page.get_by_label("Attached to").select_option("you/Ancient Tomb")
    expect(card(page, "Spreading Seas")).to_contain_text("on you/Ancient Tomb")
    card(page, "Ancient Tomb").click()
    click(page, "What does it tap for?")
    expect(page.locator(".alternative")).to_have_count(2)
    click(page, "If Spreading Seas is newer")
    expect(page.locator("#answer .status")).to_have_text("exact")
    expect_mana(page, "blue")
    expect(card(page, "Spreading Seas")).to_contain_text("timestamp 2")


def test_the_x_control_marks_what_is_destroyed_by_keyboard_alone(page):
    page.get_by_role("button", name="What does Steel Hellkite take?").press("Enter")
    expect(page.locator(".doomed b")).to_have_text(["Arcane Signet", "Grizzly Bears"])
    expect(page.locator("#answer")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".doomed b")).to_have_text(["Sol Ring"])


def test_players_counters_and_attacks(page):
    click(page, "Add a player")
    expect(page.get_by_label("Permanents of bob")).to_be_visible()
    add(page, "you", "Grizzly Bears")
    card(page, "Grizzly Bears").click()
    click(page, "Add Counter")
    expect(card(page, "Grizzly Bears")).to_contain_text("1 × +1/+1")
    page.get_by_label("Attacking").select_option("bob")
    expect(card(page, "Grizzly Bears")).to_contain_text("attacks bob")
    click(page, "bob 20 life")
    click(page, "What combat damage do they take?")
    expect(page.locator(".summary")).to_contain_text("3")


def test_removing_a_permanent_leaves_an_aura_on_its_own_host(page):
    use_text(page, "battlefield: {you: [2 Forest, {card: Wild Growth, attached_to: you/Forest#2}]}")
    card(page, "Forest").first.click()
    click(page, "Take it off the board")
    expect(page.locator(".card")).to_have_count(2)
    expect(card(page, "Wild Growth").locator("small").last).to_have_text("on you/Forest")


def test_a_pasted_list_is_saved_and_loaded_as_a_board_file(page, tmp_path):
    page.get_by_text("Paste a list").click()
    page.locator("#paste textarea").fill("2x Forest (DOM) 266\n1 Sol Rnig\n1 Sol Ring")
    click(page, "Add them")
    expect(page.locator(".card")).to_have_count(3)
    expect(page.get_by_role("alert")).to_contain_text("Sol Rnig")
    with page.expect_download() as saved:
        click(page, "Save")
    board = hellkite.Board.load(saved.value.path())
    assert hellkite.pay(board, "{2}{G}{G}").answer is True
    click(page, "Clear")
    expect(page.locator(".card")).to_have_count(0)
    (tmp_path / "board.yaml").write_text(str(board), encoding="utf-16")
    page.locator("#file").set_input_files(tmp_path / "board.yaml")
    expect(page.locator(".card")).to_have_count(3)


def test_unread_text_shows_on_its_card_and_stays_text(page):
    name, text = "<b>Odd</b> Lens", "Lands with <img src=x> in their art are Swamps."
    cards = f'[{{name: "{name}", type_line: Artifact, oracle_text: "{text}"}}]'
    use_text(page, f'battlefield: {{you: [Forest, "{name}"]}}\ncards: {cards}')
    card(page, "Forest").click()
    click(page, "What does it tap for?")
    expect(page.locator("#answer .status")).to_have_text("incomplete")
    expect(card(page, name)).to_contain_text(text)
    expect(page.locator("main img, b b")).to_have_count(0)


def test_a_bad_name_or_address_is_explained(page, workbench):
    page.get_by_label("Add a card for you").fill("Forrest")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean")
    page.goto(f"{workbench}#board=%7B%22battle")
    expect(page.get_by_role("alert")).to_contain_text("damaged")


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    click(page, "Torbran and Furnace")
    expect(page.locator("figure img")).to_be_visible()
    expect(page.locator(".summary")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(
    ("tab", "field", "text", "found"),
    [
        ("Search", None, None, "Open this board"),
        ("Theorems", "only", "order never changes the type", "Counterexample"),
        ("Deck", "deck", "1 Forest\n1 Mana Reflection\n1 Contamination", "Open this board"),
    ],
)
def test_a_tool_leads_to_a_board(page, tab, field, text, found):
    page.locator("nav").get_by_role("button", name=tab).click()
    tool = page.locator(f"#page-{tab.lower()}")
    if field:
        tool.locator(f"[name={field}]").fill(text)
    tool.locator("button.primary").click()
    tool.get_by_role("link", name=found).first.click()
    expect(page.locator("#answer .status")).to_have_text("exact")


def test_theorems_show_progress_and_can_be_cancelled(page):
    click(page, "Theorems")
    click(page, "Verify")
    expect(page.locator("#page-theorems .waiting")).to_contain_text(" of ")
    click(page, "Cancel")
    expect(page.locator("#page-theorems")).to_contain_text("Cancelled.")
