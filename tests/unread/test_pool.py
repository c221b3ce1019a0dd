"""Over the whole pool: no question about a card is exact while it has unread text that could work there."""

import hellkite
from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities.base import walk
from hellkite_encodings.abilities.filters import This
from hellkite_encodings.abilities.targets import aims
from hellkite_encodings.abilities.unread import EVERYTHING, Unread
from hellkite_encodings.cards.coverage import is_permanent
from hellkite_encodings.oracle.footprints import key_of, reviews
from hellkite_encodings.oracle.text import own_names, prepare

PLAY = {"play": [], "watch": {"life": {"life": "you"}}}


def is_open(part):
    return isinstance(part, Unread) and part.touches == EVERYTHING


def is_reached(effects):
    """An instruction that could do anything, and that hangs on no condition and no target."""
    return any(map(is_open, effects)) and not aims(effects)


def questions(name, face):
    """Each with the zone in which the card is, for the text that could work there."""
    abilities = [ability for line in face.lines for ability in line.abilities]
    if not is_permanent(face):
        if is_reached([step for each in abilities if isinstance(each, k.Spell) for step in each.effects]):
            yield "hand", {"destroys": name, "x": 1}
        return
    for each in abilities:
        if isinstance(each, Unread):
            yield "battlefield", {"characteristics": "it"} if is_open(each) else PLAY
            if is_open(each):
                yield "hand", {"enters": name}
            if each.anywhere:
                yield "graveyard", PLAY
        elif isinstance(each, k.Triggered) and is_open(each.trigger) and each.zone == "battlefield":
            yield "battlefield", {"triggers": "it"}
        elif isinstance(each, k.Triggered) and each.trigger == k.Enters(This()) and not each.condition:
            if is_reached(each.effects):
                yield "hand", {"enters": name}
        elif isinstance(each, k.Activated) and each.zone == "battlefield" and is_reached(each.effects):
            yield "battlefield", {"destroys": "it", "x": 1}


def status(name, zone, question):
    you = [
        {"card": "Grizzly Bears", "attacking": "bob"},
        *[{"card": name, "id": "it"}] * (zone == "battlefield"),
    ]
    players = {"you": {"graveyard": [name] * (zone == "graveyard")}}
    board = {"battlefield": {"you": you, "bob": []}, "players": players}
    return hellkite.ask(hellkite.Board.from_dict(board), question).status


def test_unread_text_that_could_work_is_never_passed_over(read_pool):
    asked = [
        (card.faces[0].name, zone, question)
        for card in read_pool
        if card.layout not in ("split", "flip")
        for zone, question in questions(card.faces[0].name, card.faces[0])
    ]
    assert len(asked) > 1000
    assert [each for each in asked if status(*each) == "exact"] == []


def test_each_review_is_of_a_line_that_is_still_unread(read_pool):
    unread = {
        key_of(prepare(line.text, own_names(face.name, face.type_line)))
        for card in read_pool
        for face in card.faces
        for line in face.lines
        if any(isinstance(node, Unread) for node in walk(line))
    }
    assert set(reviews()) - unread == set()
    assert {topic for review in reviews().values() for topic in review.touches} <= set(EVERYTHING)
