"""Instructions that destroy, tap or pick permanents, or change their counters."""

from hellkite_encodings.abilities.effects import Destroy
from hellkite_encodings.abilities.events import Distribute, PutCounters
from hellkite_encodings.abilities.one_shots import CopyCounters, TakeCounters, Tap, Untap
from hellkite_encodings.abilities.sweeps import Pick
from hellkite_encodings.logic.guarded import Guarded, gather
from hellkite_encodings.logic.terms import Bool, conj, ite, neg
from hellkite_encodings.rules.events import zones
from hellkite_encodings.rules.events.amounts import all_of_them
from hellkite_encodings.rules.events.counters import put_counters, remove_counters
from hellkite_encodings.rules.events.tapping import tap, untap
from hellkite_encodings.rules.events.targets import legal_targets
from hellkite_encodings.rules.resolution.instructions import Resolution, meaning
from hellkite_encodings.rules.state.clauses import by_rule
from hellkite_encodings.rules.state.objects import GameObject, altered


@meaning.register
def _destroy(effect: Destroy, run: Resolution) -> None:
    """CR 701.8."""
    hit = {thing: by_rule("608.2c", guard) for thing, guard in run.permanents(effect.what).items()}
    moved = zones.destroy(run.course, hit, effect.can_regenerate)
    gone = ((thing, conj(guard, neg(run.course.view.present(thing)))) for thing, guard in hit.items())
    run.bind(moved=moved, destroyed=gather(gone))


@meaning.register
def _pick(effect: Pick, run: Resolution) -> None:
    """CR 608.2d, 101.4: each player picks in turn."""
    course = run.course
    picked: dict[GameObject, Bool] = dict(run.scope.those)
    for seat, picks in run.players(effect.who).items():
        scope = altered(run.scope, that_player={seat: True}, those=picked)
        fitting = legal_targets(scope, effect.what) if effect.targeted else scope.objects(effect.what)
        options = gather((thing, conj(picks, fits)) for thing, fits in fitting.items())
        least, choice = 0 if effect.up_to else effect.count, run.choice("what is chosen", seat=seat)
        more = course.pick_some(choice, options, least, effect.count, course.name, course.like)
        picked = gather((*picked.items(), *more.items()))
    run.bind(those=picked, that=next(iter(picked)) if len(picked) == 1 else None)
    course.require(run.scope.holds(effect.so_that))


def _turned(effect: Tap | Untap, run: Resolution) -> Guarded[GameObject]:
    things = run.permanents(effect.what)
    if effect.count is None:
        return things
    number, course = run.number(effect.count), run.course
    least = 0 if effect.up_to else number
    return course.pick_some(run.choice("the permanents"), things, least, number, course.name, course.like)


@meaning.register
def _tap(effect: Tap, run: Resolution) -> None:
    tap(run.course, _turned(effect, run))


@meaning.register
def _untap(effect: Untap, run: Resolution) -> None:
    untap(run.course, _turned(effect, run))


@meaning.register
def _take_counters(effect: TakeCounters, run: Resolution) -> None:
    course = run.course
    number = None if effect.amount is None else run.number(effect.amount)
    with course.together():
        for thing, loses in run.permanents(effect.of).items():
            on = course.game.status(thing).counters.items()
            taken = {
                kind: has if number is None else number for kind, has in on if effect.kind in (kind, None)
            }
            remove_counters(course, thing, {kind: ite(loses, n, 0) for kind, n in taken.items()})


@meaning.register
def _put_counters(effect: PutCounters, run: Resolution) -> None:
    course, number, you = run.course, run.number(effect.amount), run.scope.you
    with course.together():
        for to, gets in course.settled(all_of_them(run.scope, effect.to)).items():
            put_counters(
                course, to, {effect.kind: ite(conj(run.when, gets), number, 0)}, you, keyword=effect.keyword
            )


@meaning.register
def _distribute(effect: Distribute, run: Resolution) -> None:
    with run.course.together():
        for thing, share in run.shares(effect.to).items():
            put_counters(run.course, thing, {effect.kind: share}, run.scope.you)


@meaning.register
def _copy_counters(effect: CopyCounters, run: Resolution) -> None:
    course = run.course
    for giver, gives in course.settled(run.scope.objects(effect.of)).items():
        counters = course.game.status(giver).counters
        for thing, gets in run.permanents(effect.onto).items():
            put_counters(
                course, thing, {k: ite(conj(gives, gets), n, 0) for k, n in counters.items()}, run.scope.you
            )
