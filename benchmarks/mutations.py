"""Breaks one rule clause at a time, in a copy of the source, and names the case or theorem that notices.

    python benchmarks/mutations.py [WORDS...]

It exits with 1 if a break goes unnoticed. A crash, an error or a time-out does not count as noticing, and
nor does a check that fails on the unbroken source too.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from hellkite.cases import Case, case_files, load_cases, run_case

ROOT = Path(__file__).resolve().parents[1]
RULES = Path("encodings/hellkite_encodings/rules")
SECONDS = 60  # For each check.


class Mutation(NamedTuple):
    cases: str  # The case file that is most likely to notice.
    path: str
    name: str
    old: str
    new: str

    def applied(self, source: str) -> str:
        if (found := source.count(self.old)) != 1:
            raise ValueError(f"{self.name}: {self.path} has {self.old!r} {found} times, not once")
        return source.replace(self.old, self.new)


_BREAKS = {
    ("mana-value", "state/mana_value.py"): [
        ("202.3e X counts 1", '0 if part in ("X", "Y", "Z")', '1 if part in ("X", "Y", "Z")'),
        ("202.3f hybrid counts its least", "return max(", "return min("),
        ("202.3b a back face counts 0", "ite(own_back, facts.fronts, facts.shown)", "facts.shown"),
        ("202.3b a back face that copies keeps its front", "neg(facts.copying)", "True"),
        ("707.2 a copy keeps its own cost", "taken, self.shown)", "self.shown, self.shown)"),
        ("708.2a face down keeps its cost", 'by_rule("708.2a", facts.face_down)', "False"),
    ],
    ("mana", "mana/could_produce.py"): [
        ("106.7 replacements are ignored", "Orders({pool: True}, effects,", "Orders({pool: True}, [],"),
        ("106.1a colorless is a color", "(COLORS if among.colors_only else MANA_TYPES)", "MANA_TYPES"),
        ("106.7 anyone's lands count", "scope.players(whose.who)", 'scope.players("any")'),
        ("106.7 being tapped matters", "(controls,", "(thing.status.tapped is not True, controls,"),
    ],
    ("mana", "mana/replacing.py"): [
        ("106.12b the amount is ignored", "le(at_least, total(pool))", "True"),
        ("106.12b tapping is not needed", "if ability.tapped and not tapped:", "if False:"),
        ("106.12b anyone's mana is replaced", "overlap(scope.players(ability.by), player)", "True"),
    ],
    ("mana", "state/ability_kinds.py"): [
        ("106.12 no {T} is needed", "k.TapSymbol() in ability.costs and ", ""),
        ("605.1a a mana ability may target", "not ability.targeted and not", "not"),
    ],
    ("mana", "replacement/states.py"): [
        ("616.1 only one order is tried", "results in options:", "results in options[:1]:"),
        ("616.1f it is not judged afresh", "effect.applies(before)", "effect.applies(self._events[0])"),
        ("614.5 equal effects are one", "[]).append([effect])", "[[effect]])"),
    ],
    ("destroy", "replacement/states.py"): [
        ("616.1g precedence is ignored", "if p < c", "if False"),
    ],
    ("layers", "layers/ordering.py"): [
        ("613.8a nothing waits", "waits(edges) if edges else {}", "{pile: False for _, pile in edges}"),
        ("613.7 the newer effect goes first", "pile[0].older(o[0], view)", "o[0].older(pile[0], view)"),
    ],
    ("layers", "layers/types.py"): [
        ("205.1a a new subtype keeps the old", "return any(is_subtype(name) and", "return any(False and"),
        ("205.1a supertypes go too", "S:\n        return False", "S:\n        return True"),
    ],
    ("activation", "resolution/costs.py"): [
        ("107.5 a tapped permanent pays {T}", "Obstacle(status.tapped,", "Obstacle(False,"),
        ("107.6 an untapped permanent pays {Q}", "Obstacle(neg(status.tapped),", "Obstacle(False,"),
    ],
    ("activation", "resolution/activation.py"): [
        ("302.6 {Q} ignores summoning sickness", "k.TapSymbol | k.UntapSymbol", "k.TapSymbol"),
        ("302.6 noncreatures are summoning sick", 'scope.view.has_type(thing, "Creature")', "True"),
        ("702.10c haste is ignored", 'neg(has_keyword(scope, thing, "haste"))', "True"),
        ("602.5 bans are ignored", "conj(covers, ban.guard)", "False"),
    ],
    ("destroy", "events/destruction.py"): [
        ("702.12b indestructible is ignored", 'thing, "indestructible")', 'thing, "nothing")'),
        ("701.19a regeneration is ignored", "lt(0, status.regeneration)", "False"),
        ("701.19c it can always be regenerated", "conj(may_regenerate, neg(some(bans)))", "True"),
        ("122.1c a shield counter is ignored", 'lt(0, status.counters.get("shield", 0))', "False"),
        ("122.1h a finality counter is ignored", '"122.1h", final,', '"122.1h", False,'),
        ("702.89a umbra armor spares the Aura", "Fate(SURVIVES, aura=aura)", "Fate(SURVIVES)"),
    ],
    ("combat", "combat/assignment.py"): [
        ("702.19b everything tramples", 'has(view, thing, "trample")', "True"),
        ("702.19b less than lethal will do", "implies(g, self._lethal(b))", "True"),
        ("702.2c deathtouch is not lethal", 'has(view, source, "deathtouch")', "False"),
        ("702.19b marked damage is ignored", "view.game.status(blocker).damage", "0"),
    ],
    ("combat", "combat/steps.py"): [
        ("510.4 first strike is ignored", 'has(view, thing, "first strike")', "False"),
        ("702.4b double strike hits once", 'has(view, t, "double strike")', "False"),
    ],
    ("events", "events/damage.py"): [
        ("615.12 all damage can be prevented", "ite(stands, event.amount, new)", "new"),
        ("702.16e protection prevents nothing", '"702.16e", protected', '"702.16e", False'),
        ("614.1a any source's damage is replaced", "found.scope.fits(ability.sources, self.source)", "True"),
    ],
    ("events", "events/on_entering.py"): [
        ("107.3m the spell's X is lost", "0 if thing.x is None else thing.x", "0"),
        ("107.3g what was not cast has X as 1", "0 if thing.x is None", "1 if thing.x is None"),
    ],
    ("events", "events/entering_counters.py"): [
        ("306.5b no loyalty", '"Planeswalker"), loyalty, 0)', '"Planeswalker"), 0, 0)'),
    ],
}  # fmt: skip
MUTATIONS = [Mutation(*place, *each) for place, breaks in _BREAKS.items() for each in breaks]

Check = Callable[[], bool | None]  # Whether it passes; None if it gives no answer.


def _case_passes(case: Case) -> bool | None:
    result = run_case(case, SECONDS)
    return None if result.reply["status"] in ("error", "unknown") else result.passed


@cache
def _cases(path: Path) -> list[tuple[str, Check]]:
    return [(f"case {case.name}", partial(_case_passes, case)) for case in load_cases(path)]


def _theorem_holds(key: str) -> bool | None:
    from hellkite.proofs.prover import prove
    from hellkite.proofs.theorem import Bounds
    from hellkite.proofs.verify import built_in

    try:
        verdict = prove(next(each for each in built_in() if each.key == key), Bounds().at_most(3), SECONDS)
    except AssertionError:  # Z3 found a counterexample, and the concrete board disagrees with it.
        return False
    return None if verdict.result == "unknown" else verdict.as_expected


def checks(first: str) -> Iterator[tuple[str, Check]]:
    """The quickest to notice come first: one case file, the other cases, and then the theorems."""
    for path in sorted(case_files([ROOT / "cases"]), key=lambda p: p.stem != first):
        yield from _cases(path)
    from hellkite.proofs.verify import built_in

    yield from ((f"theorem {each.key}", partial(_theorem_holds, each.key)) for each in built_in())


def _first_failure(first: str) -> str:
    for name, check in checks(first):
        try:
            if check() is False:
                return name
        except Exception as error:  # Broken code may crash; only a wrong answer shows that a rule is checked.
            print(f"{name}: {error!r}", file=sys.stderr)
    return ""


def noticed_by(mutation: Mutation, copy: Path) -> str:
    path = copy / RULES / mutation.path
    source = path.read_text(encoding="utf-8")
    path.write_text(mutation.applied(source), encoding="utf-8")
    roots = os.pathsep.join(str(copy / root) for root in ("solver", "encodings"))
    try:
        done = subprocess.run(
            [sys.executable, "-B", __file__, "--judge", mutation.cases],
            env={**os.environ, "PYTHONPATH": roots},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=True,
        )
    finally:
        shutil.copy2(copy / "unbroken" / mutation.path, path)
    name = done.stdout.strip()
    if name and not next(check for each, check in checks(mutation.cases) if each == name)():
        raise SystemExit(f"{name} fails on the unbroken source.")
    return name


def main(words: list[str]) -> int:
    if words[:1] == ["--judge"]:
        print(_first_failure(words[1]))
        return 0
    picked = [each for each in MUTATIONS if not words or any(word in each.name for word in words)]
    if not picked:
        raise SystemExit(f"no mutation has {' or '.join(words)} in its name.")
    survivors = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        os.environ["HELLKITE_HOME"] = str(copy / "home")
        for root in ("solver", "encodings"):
            shutil.copytree(ROOT / root, copy / root)
        shutil.copytree(copy / RULES, copy / "unbroken")
        for mutation in picked:
            name = noticed_by(mutation, copy)
            survivors += not name
            print(f"{mutation.name:50} {name or 'SURVIVED'}", flush=True)
    print(f"{len(picked) - survivors} of {len(picked)} breaks were noticed.")
    return 1 if survivors else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
