"""A user's own claims: on every board that fills the holes, the question has (or never has) an answer."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import model_validator

from hellkite.asks import Folded
from hellkite.proofs.prover import save
from hellkite.proofs.verdict import Result, Verdict
from hellkite.questions.question import Question
from hellkite.questions.words import plural
from hellkite.search.explore import answer_is, pool_warnings
from hellkite.search.request import Request, RequestShape
from hellkite.search.search import Search
from hellkite_encodings.board.document import Document
from hellkite_encodings.board.fields import Name, Names, Text, describe, validate
from hellkite_encodings.errors import LimitError
from hellkite_encodings.logic.limits import time_limit
from hellkite_encodings.logic.terms import Bool, neg


class ClaimShape(RequestShape):
    """A claim about every board that fills the holes. Its answer may be "order-matters"."""

    name: Name
    rules: Names = ()
    source: Text | None = None
    note: Text | None = None
    always: Any = None
    never: Any = None
    expect: Annotated[Literal["proved", "refuted", "vacuous"], Folded] | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> "ClaimShape":
        if (self.always is None) == (self.never is None):
            raise ValueError('a claim needs either "always" or "never", with an answer.')
        return self


def read_claims(document: Document) -> list[tuple[Document, ClaimShape]]:
    if isinstance(document.data, dict):
        return [(document, validate(ClaimShape, document))]
    if not isinstance(document.data, list) or not document.data:
        raise document.error(
            (),
            f"expected a list of claims, each {{name, board, ask, always}}, not {describe(document.data)}.",
        )
    return [(part, validate(ClaimShape, part)) for part in map(document.at, range(len(document.data)))]


def check_claim(document: Document, claim: ClaimShape, timeout: float, smtlib: Path | None) -> Verdict:
    request = Request.read(document, claim)
    holes = sum(spot.is_hole for spot in request.template.spots)
    scope = (
        f"{plural(holes, 'unknown permanent')}, from {plural(len(request.pool), 'card')}"
        if holes
        else "this board"
    )
    field = "never" if claim.always is None else "always"
    holds = answer_is(request, document, field)

    def fails(question: Question, nameless: set[str]) -> Bool:
        return holds(question, nameless) if field == "never" else neg(holds(question, nameless))

    def verdict(result: Result, *notes: str, **more: Any) -> Verdict:
        return Verdict(
            claim.name,
            list(claim.rules),
            scope,
            result,
            claim.expect or "proved",
            note=" ".join(notes),
            **more,
        )

    try:
        with time_limit(timeout):
            search = Search(request, fails, every_one=False)
            found = next(iter(search), None)
            if smtlib and search.last and (found or not search.near_misses):
                name = re.sub(r"\W+", "_", claim.name)[:80]
                save(smtlib, name, [*search.last.premises, search.last.goal], "sat" if found else "unsat")
            if found:
                return verdict(
                    "refuted",
                    counterexample=[{"board": found.board, "ask": found.ask, "answer": found.reply.answer}],
                )
            warnings = pool_warnings(request, search)
            if search.doubted and not request.whole_pool:
                return verdict("unknown", "It holds wherever every card is understood.", *warnings)
            if next(iter(Search(request, lambda question, nameless: True, every_one=False)), None) is None:
                return (
                    verdict("unknown", *warnings)
                    if search.doubted
                    else verdict("vacuous", "No board fills its holes.")
                )
            scope += f", less {len(search.left_out)} with unread text" * bool(search.left_out)
            return verdict("proved", *warnings)
    except LimitError as limit:
        return verdict("unknown", f"{str(limit).capitalize()}.")
