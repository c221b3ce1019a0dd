"""Reading the sentences of one paragraph or mode, each in the light of those before it."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from hellkite_encodings.abilities.base import Effect, Filter, Quantity, mentions
from hellkite_encodings.abilities.effects import Enclosing, If, Modes, does, instructions
from hellkite_encodings.abilities.events import ChangeLife, CreateTokens
from hellkite_encodings.abilities.filters import DestroyedThisWay, Not, Target, That, This
from hellkite_encodings.abilities.game import Roll
from hellkite_encodings.abilities.kinds import Triggered
from hellkite_encodings.abilities.mana import AddMana
from hellkite_encodings.abilities.one_shots import DealDamage
from hellkite_encodings.abilities.quantities import ChoiceIs, PlayerStat, ThatMuch, Unsaid, WasCast, X
from hellkite_encodings.abilities.repeating import Again, ChooseX, Repeat
from hellkite_encodings.abilities.selections import DrawnThisWay
from hellkite_encodings.abilities.structure import Attempt, ForEach, Later, SetX
from hellkite_encodings.abilities.sweeps import FollowUp, InsteadOfAbove
from hellkite_encodings.abilities.targets import aims, target_player
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Draw, Look, Put, Reveal, Search, Select
from hellkite_encodings.oracle.antecedents import carried_over
from hellkite_encodings.oracle.changes import effects_in, own_nodes, says, speaks_of_that, with_x
from hellkite_encodings.oracle.discourse import Discourse
from hellkite_encodings.oracle.mentions import BelongsInside, Unclear
from hellkite_encodings.oracle.parser import parse
from hellkite_encodings.oracle.pronouns import (
    HELD_X,
    It,
    Worded,
    marked,
    says_player,
    substitute,
    with_player,
)
from hellkite_encodings.oracle.riders import Continuing, IfDone, folded
from hellkite_encodings.oracle.sweeps import settled
from hellkite_encodings.oracle.targets import count_implied, count_targets, numbered
from hellkite_encodings.oracle.text import sentences, split

Effects = tuple[Effect, ...]


def _shifts(effects: Effects, value: Quantity) -> bool:
    """Whether an instruction could change the number before a later one uses it (CR 608.2h)."""
    steps = [step for step in instructions(effects) if not isinstance(step, If | Modes | Enclosing)]
    last = max((place for place, step in enumerate(steps) if mentions(step, X)), default=0)
    harmless = (
        AddMana,
        Look,
        Select,
        Search,
        Reveal,
        *[ChangeLife, DealDamage] * (not mentions(value, PlayerStat)),
    )
    return not mentions(value, It) and not all(isinstance(step, harmless) for step in steps[:last])


def parse_with_x(nonterminal: str, sentence: str) -> tuple[Any, Quantity | None]:
    """The sentence's meaning, with any "where X is ..." substituted; and that X."""
    main, *definition = split(sentence, ", where X is ")
    if not definition:
        return parse(nonterminal, sentence), None
    value = parse("quantity", definition[0]) if len(definition) == 1 else None
    if value is None and (whole := parse(nonterminal, sentence)):
        return whole, None
    for comma in re.finditer(", ", definition[0]) if value is None and len(definition) == 1 else ():
        if (value := parse("quantity", definition[0][: comma.start()])) is not None:  # The sentence goes on.
            main += definition[0][comma.start() :]
            break
    meaning = None if value is None else parse(nonterminal, main)
    meaning = _x_defined(meaning) if isinstance(meaning, tuple) else meaning
    if nonterminal == "sentence" and meaning and value is not None and _shifts(meaning, value):
        whose = target_player(meaning)  # "Where X is the number of cards in their hand".
        return (SetX(with_player(value, "that", whose) if whose else value), *meaning), X()
    return (meaning if nonterminal == "rider" else with_x(meaning, value, nonterminal != "sentence")), value


def _x_defined(part: Any) -> Any:
    """Where the text says what X is, nobody chooses it."""
    if isinstance(part, tuple):
        return tuple(_x_defined(each) for each in part if not isinstance(each, ChooseX))
    if not isinstance(part, Effect) or not mentions(part, ChooseX):
        return part
    return type(part)(**{name: _x_defined(value) for name, value in vars(part).items()})


def _with_rounding(text: str) -> str:
    """CR 107.1a: "Round up each time" is said again at each "half", for the grammar to find."""
    found = re.search(r"\. Round (up|down) each time\b", text)
    return (
        re.sub(r"\bhalf\b", f"half-{found[1]}", text[: found.start()]) + text[found.end() :]
        if found
        else text
    )


def _of_one_player(text: str) -> str:
    """CR 601.2c: targets that "an opponent" has must all be the same player's."""
    text = re.sub(
        r"(target (?:[\w-]+ )*cards) from an opponent's graveyard",
        r"\1 an opponent owns from a single graveyard",
        text,
    )
    text = re.sub(
        r"(target (?:[\w-]+ )*cards) from a player's graveyard", r"\1 from a single graveyard", text
    )
    return re.sub(
        r"(target (?:creatures|permanents)) an opponent controls", r"\1 controlled by the same opponent", text
    )


def _repeated(effects: Effects, text: str) -> Effects:
    """ "This process" is all that has been said."""
    if times := re.search(r"Repeat this process (\w+) more times?\.?$", text):
        return (Repeat(effects[:-1], parse("count", times[1]) + 1),) if effects[-1] == Again() else effects
    return (Repeat(effects),) if does(effects, Again) else effects


def read_sentences(text: str, it: Filter | None, x: Quantity | None) -> Effects:
    text = _of_one_player(_with_rounding(text))
    if process := re.fullmatch(r"Repeat the following process (\w+) times\. (.*)", text):
        times = x if process[1] == "X" and x is not None else parse("count", process[1])
        return (Repeat(read_sentences(process[2], it, x), times),) if times else (Unread(),)
    own, *reflexive = split(text, r"\. When you do, ")
    story = _Story(it, x, text)
    story.read(own)
    if reflexive:
        story.read_reflexive(". When you do, ".join(reflexive))
    whole = _repeated(folded(story.effects), text)
    # CR 601.2c: each instance of the word must have come through as a target of its own.
    faithful = does(whole, Unread) or len(aims(whole)) == count_targets(text) + count_implied(text)
    return whole if faithful else (*whole, Unread())


class _Sentence(NamedTuple):
    """`parsed` still has its pronouns, for a later sentence to amend. `start` is what was known before it."""

    parsed: Effects
    meant: Effects
    start: Discourse


class _Story:
    """The sentences of one paragraph or mode, as far as they have been read."""

    def __init__(self, it: Filter | None, x: Quantity | None, text: str) -> None:
        self.it, self.x, self.before = it, x, ""
        self.sentences: list[_Sentence] = []
        self.discourse = Discourse(it)
        # Without its definition, X would pass for one that is announced.
        self.x_lost = any(
            "X is" in each and parse_with_x("sentence", marked(each))[1] is None
            for each in sentences(text)
            if not re.search(r"[Ii]f X is", each)
        )

    @property
    def effects(self) -> Effects:
        return tuple(effect for each in self.sentences for effect in each.meant)

    def read(self, text: str) -> None:
        pending = sentences(text)
        while pending:
            if not parse("passage", " . ".join(pending[:2])) and not parse(
                "passage", " . ".join(map(marked, pending[:2]))
            ):
                pending[:1] = _steps(pending[0])
            length, meaning, value = _next(pending, self._last(), self.before)
            sentence, pending = ". ".join(pending[:length]), pending[length:]
            self.x = self.x if value is None else value
            amends = isinstance(meaning, list)
            if meaning is None or not self._take(tuple(meaning), sentence, amends):
                self._leave_unread()
            self.before += sentence + ". "

    def read_reflexive(self, text: str) -> None:
        """CR 603.12: all the rest is an ability of its own."""
        meanings = [parse_with_x("sentence", marked(each))[0] for each in sentences(numbered(text, ""))]
        last = self._last()
        if last and not all(meanings) and (apart := read_sentences(text, None, None)):
            # What points back at nothing can be read on its own.
            alone = not mentions(apart, Unread, That, ThatMuch, X) and not says_player(apart, "that")
            meanings = (
                [(Worded(This(), apart),)]
                if alone and not re.search(r"\b(?:it|its|they|that|those)\b", sentences(text)[0])
                else meanings
            )
        if last and all(meanings):
            later = Later(None, sum(meanings, ()))
            if len(aims(later.effects)) == count_targets(text):
                certain = all(isinstance(step, AddMana | CreateTokens | Roll) for step in last)
                amended = (*last, later) if certain else IfDone((later,), True).amend(last)
                if amended and self._take(amended, "", True):
                    return
        self.read(f"When you do, {text}")

    def _last(self) -> Effects | None:
        return self.sentences[-1].parsed if self.sentences else None

    def _take(self, meaning: Effects, sentence: str, amends: bool) -> bool:
        earlier = tuple(step for each in self.sentences[: -1 if amends else None] for step in each.meant)
        parsed = meaning if self.x in (None, X()) else with_x(meaning, _kept(self.x or 0), standing=False)
        parsed = parsed if self.x is None and not mentions(earlier, X) else _x_defined(parsed)
        if not parsed or (self.x_lost and mentions(parsed, X)):
            return False
        if not (parsed := settled(parsed, sentence, earlier)):
            return False
        start = self.sentences[-1].start if amends else self.discourse
        if start.said.blind:
            parsed = carried_over(parsed, self.before, earlier[-1:], self.it)
        parsed = _other_than_it(parsed, sentence, start)
        if _strays(parsed, sentence, start):
            return False
        after = start.copy()
        try:
            meant = substitute(substitute(after.steps(parsed), _PAID, ThatMuch()), HELD_X, X())
        except BelongsInside:
            whole = None if amends else Continuing(meaning).amend(self.sentences[-1].parsed)
            return whole is not None and self._take(whole, sentence, True)
        except Unclear:
            return False
        if mentions(meant, DrawnThisWay) and not mentions((earlier, meant), Draw):
            return False
        if mentions(meant, It) or (self.it != That() and _changes_that(meant) and not says(meant, ForEach)):
            return False
        lost_target = not amends and count_targets(sentence) > len(aims(meant))
        after.said.blind |= lost_target
        self.sentences[len(self.sentences) - amends :] = [
            _Sentence(parsed, tuple(map(_following_up, meant)), start)
        ]
        self.discourse = after
        return True

    def _leave_unread(self) -> None:
        self.sentences.append(_Sentence((Unread(),), (Unread(),), self.discourse))
        self.discourse = self.discourse.copy()
        self.discourse.said.blind = True


_PAID = Unsaid("the X of a cost")  # It is `ThatMuch` too, but no "that much" that could point elsewhere.


def _kept(x: Quantity) -> Quantity:
    return _PAID if x == ThatMuch() else x


def _changes_that(effects: Effects) -> bool:
    delayed = effects_in(tuple(node for node in own_nodes(effects) if isinstance(node, Triggered)))
    return any(says(effect.affects, That) for effect in effects_in(effects) if effect not in delayed)


def _other_than_it(parsed: Effects, sentence: str, start: Discourse) -> Effects:
    """In a spell, "all other" are other than the one object that the text has singled out."""
    single = [each for each in start.said.known if each.one]
    if len(single) != 1 or start.said.start or single[0].was == This() or re.search("~|arget", sentence):
        return parsed
    return tuple(substitute(parsed, Not(This()), Not(It())))


def _strays(parsed: Effects, sentence: str, start: Discourse) -> bool:
    """Whether a word was taken to be about the event or the source, when the text has spoken of another."""
    if re.search("ach other (?:player|opponent)", sentence) and (
        start.said.player != "that" or re.search("arget|hat player", sentence)
    ):
        return True
    others = start.said.blind or any(each.one and each.was != This() for each in start.said.known)
    if re.search(r"\bit was (?:kicked|bargained)|\bcast it\b", sentence) and says(
        parsed, ChoiceIs, WasCast, Unsaid
    ):
        return others or start.said.start != This() or "arget" in sentence.split(" it ")[0]
    if says(parsed, FollowUp, ForEach, Worded) or not others:
        return False
    unbound = re.search(r"[Ii]ts controller", sentence) and says_player(parsed, "that")
    other = any(Not(This()) in own_nodes(step) and not says(step, Target) for step in parsed)
    return bool(unbound or speaks_of_that(parsed) or (other and "other than ~" not in sentence))


def _steps(sentence: str) -> list[str]:
    """CR 608.2c: a plain instruction and the separate one after it are as good as two sentences."""
    first, *rest = split(sentence, r", then |, and (?=~ )")
    if (
        len(rest) != 1
        or re.search(r"\b(?:if|unless|instead|may)\b", rest[0])
        or parse("sentence", marked(sentence))
    ):
        return [sentence]
    plain = parse("effects", marked(first))
    return [first, *rest] if plain and not mentions(plain, X, Modes, Attempt) else [sentence]


def _next(
    pending: list[str], last: Effects | None, before: str
) -> tuple[int, Effects | list[Effect] | None, Quantity | None]:
    """How many sentences come next, their meaning (a list if it replaces the last one's), and their X."""
    for length in range(min(3, len(pending)), 1, -1):
        words = numbered(" . ".join(pending[:length]), before)
        if passage := parse("passage", words) or parse("passage", marked(words)):
            return length, passage, None
    sentence = numbered(pending[0], before)
    for wording in dict.fromkeys((marked(sentence), sentence)):
        rider, value = parse_with_x("rider", wording) if last else (None, None)
        if rider and getattr(rider, "whole", None) is False and before.count(". ") == 1:
            rider = replace(rider, whole=True)
        if last and rider and (amended := rider.amend(last)):
            return 1, list(amended), value
        meaning, value = parse_with_x("sentence", wording)
        if meaning:
            break
    return 1, meaning, value


def _following_up(step: Effect) -> Effect:
    """What counts the destroyed permanents is kept from the rules that cannot count them."""
    if isinstance(step, FollowUp | Put | Select | InsteadOfAbove) or not mentions(step, DestroyedThisWay):
        return step
    return FollowUp((step,))
