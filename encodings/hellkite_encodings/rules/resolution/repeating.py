"""Instructions that are followed again, or at most once a turn."""

from hellkite_encodings.abilities.quantities import X
from hellkite_encodings.abilities.repeating import Again, BoundX, ChooseX, NoteDone, Repeat
from hellkite_encodings.errors import LimitError
from hellkite_encodings.rules.evaluate.conditions import compare
from hellkite_encodings.rules.evaluate.selections import done_key
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning

_MOST_ROUNDS = 300


@meaning.register
def _repeat(effect: Repeat, run: Resolution) -> None:
    """A round that a player chose to repeat, and that changed nothing, need not be tried again."""
    course = run.course
    left, rounds = course.value(run.number(effect.times)), 0
    while left > 0 and course.game.goes_on is not False:
        if (rounds := rounds + 1) > _MOST_ROUNDS:
            raise LimitError(f"{run.scope.source.name} repeats more than {_MOST_ROUNDS} times")
        before, answers, run.again = course.view, course.answers, False
        run.follow(effect.effects)
        left -= not run.again or (course.view is before and course.answers > answers)


@meaning.register
def _again(effect: Again, run: Resolution) -> None:
    run.again = True


@meaning.register
def _note_done(effect: NoteDone, run: Resolution) -> None:
    run.course.tally(done_key(run.scope))


@meaning.register
def _bound_x(effect: BoundX, run: Resolution) -> None:
    """CR 107.3f. `announce` has seen to an X that is announced."""
    scope = run.scope
    if scope.held and ChooseX in scope.held.forms:
        allowed = compare(scope.number(X()), effect.comparison, scope.number(effect.bound))
        run.course.require(allowed, "X can't be that number", "107.3f")
        if effect.comparison != "<=":  # It would rule out declining, too.
            run.doubt()


@meaning.register
def _choose_x(effect: ChooseX, run: Resolution) -> None:
    """CR 107.3f."""
    course, choice = run.course, run.choice("X", "107.3f")
    if effect.most is None and course.inquiry.most_mana is None:
        run.doubt()
        run.bind(x=0)
        return
    assert choice.seat is not None, "what resolves has a controller"
    bound = course.inquiry.most_mana
    most = bound(course, choice.seat) if bound and effect.most is None else run.number(effect.most or 0)
    run.bind(x=course.amount(choice, most))
