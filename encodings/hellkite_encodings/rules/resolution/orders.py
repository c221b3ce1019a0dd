"""Which orders of triggered abilities need to be told apart (CR 603.3b)."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache

from hellkite_encodings.abilities import filters as f
from hellkite_encodings.abilities import quantities as q
from hellkite_encodings.abilities.base import Ability, Amount, Condition, Filter, forms_in, walk
from hellkite_encodings.abilities.effects import Modes, instructions
from hellkite_encodings.abilities.events import ChangeLife, CreateTokens, PutCounters
from hellkite_encodings.abilities.kinds import Keyword, Triggered
from hellkite_encodings.rules.events.course import Course
from hellkite_encodings.rules.state.likeness import likeness
from hellkite_encodings.rules.state.stack import Pile, StackObject

# Forms and words whose meaning is the same whichever object an ability is of, and whatever it triggered from.
_IMPERSONAL = frozenset(
    (
        *(
            ChangeLife,
            PutCounters,
            Modes,
            f.Recipients,
            f.AllOf,
            f.AnyOf,
            f.Not,
            f.HasType,
            f.Is,
            f.ControlledBy,
        ),
        *(q.Count, q.Compare, q.Arithmetic, q.PlayerStat),
    )
)
_PERSONAL_WORDS = frozenset(("that", "chosen", "enchanted", "damaged", "owner", "defending"))
_FIXED = (q.X, q.ThatMuch, q.Arithmetic, q.ChoiceIs, q.WasCast)


@lru_cache(maxsize=4096)
def _is_impersonal(ability: Ability) -> bool:
    assert isinstance(ability, Triggered)
    parts = (*ability.effects, *filter(None, [ability.condition]))
    words = (value for node in walk(parts) for value in vars(node).values() if isinstance(value, str))
    return all(forms_in(part) <= _IMPERSONAL for part in parts) and _PERSONAL_WORDS.isdisjoint(words)


def sameness(course: Course, item: StackObject) -> Hashable:
    """Equal for triggered abilities that do just the same, and so are one entry with a count."""
    held = item.bound.held
    if held is None or not course.inquiry.skips_orders:
        return object()
    parts = tuple(
        (part.effects, *((w, *targets) for w, targets in part.aimed.items())) for part in item.parts
    )
    if _is_impersonal(held.ability):
        return (held.ability, parts)
    bound = (
        tuple(each.items()) if isinstance(each, dict) and name != "aimed" else each
        for name, each in vars(item.bound).items()
        if name != "aimed"
    )
    return (item.source, parts, *bound)


def telling_firsts(course: Course, pile: Pile) -> Sequence[StackObject]:
    """Those to try as the next to resolve: one for each set of equal abilities of like sources."""
    if len(pile) < 2 or not course.inquiry.skips_orders:
        return pile
    like = likeness(course.game.altered(stack=course.game.stack[:-1]))
    sources = Counter(item.source for item in pile)
    aimed = {t for item in pile for part in item.parts for each in part.aimed.values() for t in each}
    firsts: dict[Hashable, StackObject] = {}
    for item in pile:
        source, bound = item.source, item.bound
        others = {t for each in (bound.those, bound.damaged, bound.moved) for t in each} | set(
            filter(None, [bound.that])
        )
        aimed |= others - {source}
    for item in pile:
        source, bound = item.source, item.bound
        if sources[source] > 1 or source in aimed or course.view.present(source) is not True:
            firsts[item] = item
            continue
        parts = tuple(
            (part.effects, *((w, *targets) for w, targets in part.aimed.items())) for part in item.parts
        )
        about = tuple(
            None if t is source else t for t in (bound.that, *bound.those, *bound.damaged, *bound.moved)
        )
        key = (
            like(source),
            bound.held and bound.held.ability,
            parts,
            about,
            *bound.that_player,
            bound.that_much,
            item.times,
        )
        firsts.setdefault(key, item)
    return list(firsts.values())


def reads_board(ability: Triggered) -> bool:
    """Whether what it does could change with what has happened before it."""
    return any(
        (isinstance(part, Amount | Condition) and not isinstance(part, _FIXED))
        or (isinstance(part, Filter) and not isinstance(part, f.This | f.That))
        for part in walk((ability.effects, ability.condition))
    )


def only_adds(course: Course, ability: Triggered) -> bool:
    """It reads nothing, and writes only what no state-based action looks for. Such abilities commute."""

    def adds(effect: object) -> bool:
        match effect:
            case ChangeLife(how):
                return how == "gain"
            case PutCounters(_, kind):
                return kind == "+1/+1"
            case CreateTokens(tokens):
                return not any(
                    token.abilities and token.abilities != _keywords(token.abilities) for token, _ in tokens
                )
        return isinstance(effect, Modes)

    followed = (effect for effect in instructions(ability.effects) if course.inquiry.matters((effect,)))
    return not reads_board(ability) and all(map(adds, followed))


def _keywords(abilities: Sequence[Ability]) -> tuple[Ability, ...]:
    return tuple(ability for ability in abilities if isinstance(ability, Keyword))
