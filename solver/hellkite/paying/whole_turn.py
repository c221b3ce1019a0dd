"""`pay` with `whole-turn`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from hellkite import asks
from hellkite.board import Board
from hellkite.paying.helpers import helpers_of, helps, may_be_played, own_objects
from hellkite.paying.subject import subject_of
from hellkite.paying.turn_search import Moment, TurnSearch
from hellkite.questions.answering import reply_to, unread_in
from hellkite.questions.pay import Pay
from hellkite.questions.words import listing, plural, symbols
from hellkite.reply import Reply, Status, UnreadText
from hellkite_encodings.abilities.base import mentions
from hellkite_encodings.abilities.kinds import Activated
from hellkite_encodings.abilities.unread import Unread
from hellkite_encodings.abilities.zones import Search
from hellkite_encodings.board.resolved import ResolvedBoard
from hellkite_encodings.board.shape import written
from hellkite_encodings.errors import InputError, LimitError
from hellkite_encodings.logic.limits import check_time, time_limit
from hellkite_encodings.rules.layers.layered_state import LayeredState
from hellkite_encodings.rules.loops.moves import Move
from hellkite_encodings.rules.payment.goals import whole_costs
from hellkite_encodings.rules.resolution.paying import has_open_amount
from hellkite_encodings.rules.setup.game import game_of

UNBOUNDED = "unbounded"
_BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_OF_EACH_BASIC = 4
_LIBRARY = "The library is not given, so it is taken to hold basic lands of each type, and nothing else."


def answer_whole_turn(board: ResolvedBoard, ask: asks.Pay, timeout: float) -> Reply:
    try:
        with time_limit(timeout):
            return _Turn(board, ask).reply()
    except LimitError as limit:
        return Reply("unknown", summary=f"Unknown: {limit}.")


def _one_each(board: ResolvedBoard, ask: asks.Pay) -> list[asks.Pay]:
    """`x` is for each cost that has an X, and `max-x` for the last cost."""
    plain = [ask.model_copy(update={"costs": (cost,), "whole_turn": False}) for cost in ask.costs]
    if len(plain) == 1:
        return plain
    without = [each.model_copy(update={"x": None, "max_x": False}) for each in plain]
    view = LayeredState(game_of(board.layout))
    has_x = ["X" in subject_of(view, board, each).purpose.symbols for each in without]
    if (ask.x is not None and not any(has_x)) or (ask.max_x and not has_x[-1]):
        raise InputError(f"there is no X in {'the last' if ask.max_x else 'any'} of those costs.")
    keeps = [not ask.max_x and each for each in has_x[:-1]] + has_x[-1:]
    return [one if kept else other for one, other, kept in zip(plain, without, keeps, strict=True)]


class _Turn:
    def __init__(self, board: ResolvedBoard, ask: asks.Pay) -> None:
        self._ask, self._costs, self._defaults = ask, _one_each(board, ask), list[str]()
        view = LayeredState(game_of(board.layout))
        self._subjects = [subject_of(view.with_game(spells=[]), board, each) for each in self._costs]
        self._seat = self._subjects[0].seat
        self._board = self._filled_in(board, view)
        self._search = TurnSearch(self._board, self._costs, self._seat)

    def _filled_in(self, board: ResolvedBoard, view: LayeredState) -> ResolvedBoard:
        """With each card to be cast in hand, and something for a fetchland to find."""
        data, name = written(board.shape), board.layout.players[self._seat].name
        players = data["players"] = dict(data.get("players", {}))
        own = players[name] = dict(players.get(name) or {})
        things = list(own_objects(view, self._seat))
        held = Counter(t.card.card.name for t in things if t.card and t.zone in ("hand", "command"))
        spells = (each.purpose.source.card for each in self._subjects if each.purpose.is_spell)
        wanted = [each for each in spells if each]
        own["hand"] = [*own.get("hand", ()), *(Counter(each.card.name for each in wanted) - held).elements()]
        faces = (each.face for each in (*wanted, *(thing.card for thing in things if thing.card)))
        abilities = (ability for face in faces for line in face.lines for ability in line.abilities)
        if "library" not in own and any(mentions(each, Search) and helps(each) for each in abilities):
            own |= {"library": [f"{_OF_EACH_BASIC} {each}" for each in _BASICS], "shuffled": True}
            self._defaults.append(_LIBRARY)
        return Board.from_dict(data)._resolved

    def _last(self, moment: Moment, view: LayeredState | None = None) -> Reply | None:
        """What plain `pay` says of the cost that is left. None if its card or permanent is gone."""
        (place,), view = moment.left, view or moment.view
        if any(mana.limits for mana in view.game.players[self._seat].pool):
            self._search.mover.given_up.append("leaves restricted mana in the pool")
        view = view.with_game(notes=self._search.game.notes)
        subject = self._search.subject(view, place)
        if not self._search.can_be_paid_for(view, subject):
            return None
        return reply_to(Pay(view, self._board, self._costs[place], subject))

    def _best(self) -> tuple[Moment, int | str] | None:
        """The first line that pays, or the one with the largest X."""
        best: tuple[Moment, int] | None = None
        for moment in self._search.moments():
            try:
                reply = self._last(moment)
            except LimitError as limit:
                check_time()
                self._search.mover.given_up.append(f"ends where {limit}")
                continue
            if reply is None:
                continue
            if reply.alternatives:
                self._search.mover.given_up.append("hangs on something that the board does not say")
            elif reply.answer is True:
                return moment, 0
            elif self._ask.max_x and reply.answer is not None:
                if moment.endless and self._is_unbounded(moment, reply.answer):
                    return moment, UNBOUNDED
                best = best if best and best[1] >= reply.answer else (moment, reply.answer)
        return best

    def _is_unbounded(self, moment: Moment, x: int) -> bool:
        """More of the same mana gives a larger X, and X is in no other part of the cost."""
        richer = self._last(moment, self._search.richer(moment))
        if richer is None or richer.answer == x:
            return False
        subject = self._search.subject(moment.view, moment.left[0])
        offers = whole_costs(subject.view, self._seat, subject.purpose)
        if any(has_open_amount(cost) for costs, _, _ in offers for cost in costs):
            raise LimitError("there is no end to the mana, and X is also in another part of the cost")
        return True

    def reply(self) -> Reply:
        search, found = self._search, self._best()
        is_final = found and (found[1] == UNBOUNDED or not self._ask.max_x)
        if search.mover.given_up and not is_final:
            raise LimitError(f"a line that might do better {search.mover.given_up[0]}")
        view = LayeredState(search.game)
        unread = [] if is_final else [*unread_in(search.game), *_unread_actions(view, self._seat)]
        tried = [] if is_final else self._tried(view)
        if found is None:
            none = None if self._ask.max_x else False
            return self._finished(Reply("exact", none, self._summary(none), why=tried), unread)
        moment = search.alone(found[0])
        last = self._last(moment)
        assert last is not None
        answer = found[1] if self._ask.max_x else True
        steps = list(self._steps(moment))
        if moment.endless:
            then = [f"That is as much {symbols(moment.endless)} as is wanted (CR 732.2a)."]
        else:
            then = last.why
        reply = Reply(
            "exact", answer, self._summary(answer), warnings=last.warnings, why=[*steps, *then, *tried]
        )
        return self._finished(replace(reply, rules=last.rules), [*unread, *last.unread])

    def _finished(self, reply: Reply, unread: list[UnreadText]) -> Reply:
        status: Status = "incomplete" if unread else "exact"
        return replace(
            reply, status=status, unread=list(dict.fromkeys(unread)), why=reply.why + self._defaults
        )

    def _tried(self, view: LayeredState) -> list[str]:
        names = helpers_of(view, self._seat)
        if not names:
            return ["Nothing but mana abilities could help, and those give no more in any order."]
        return [f"Every way to use {listing(names)} was tried, with each action resolving before the next."]

    def _summary(self, answer: bool | int | str | None) -> str:
        player = self._board.layout.players[self._seat].name
        words = [each.words for each in self._subjects]
        what = f"{'' if words[0].startswith('{') else 'for '}{listing(words, most=len(words))}"
        if answer is True or answer is False or answer is None:
            return (
                f"{'Yes' if answer else 'No'}: {player} {'can' if answer else 'cannot'} pay {what} this turn."
            )
        limit = "has no limit" if answer == UNBOUNDED else f"can be at most {answer}"
        return f"X {limit} when {player} {'pay' if player == 'you' else 'pays'} {what} this turn."

    def _steps(self, end: Moment) -> Iterator[str]:
        line = [each for each in end.line()[2:] if each.move != Move("pass")]
        for moment in line:
            move, answers = moment.move, moment.taken.answers if moment.taken else ()
            if isinstance(move, int):
                words = f"Pay for {self._subjects[move].words}"
            else:
                verb = {"land": "Play", "cast": "Cast"}.get(move.verb, "Activate")
                words = f"{verb} {move.name}" + f", ability {move.ability}" * (move.verb == "activate")
            chosen = "; ".join(answer for each in answers for answer in each)
            yield f"{words}{f' ({chosen})' * bool(chosen)}."
            if moment.repeats:
                since = plural(len(moment.line()) - len(moment.repeats.line()), "step")
                yield f"Repeat the last {since}: the game is as it was, but for more mana."


def _unread_actions(view: LayeredState, seat: int) -> Iterator[UnreadText]:
    """An action whose text is not read might help."""
    for thing in own_objects(view, seat):
        for held in thing.traits.abilities:
            usable = isinstance(held.ability, Activated) or may_be_played(view, thing)
            if usable and Unread in held.forms:
                yield UnreadText(held.card, held.text)
