"""Least fixed points. Asserted as bare equations, a loop could justify itself; unrolled, it cannot."""

from collections.abc import Mapping
from typing import Any

from hellkite_encodings.logic.evaluate import rebuild, subterms
from hellkite_encodings.logic.limits import check_time
from hellkite_encodings.logic.terms import Bool, BoolTerm, Term


class FixedPoint:
    """The least solution of equations `placeholder = body`, each body monotone in the placeholders."""

    def __init__(self, equations: Mapping[BoolTerm, Bool]) -> None:
        self.equations = equations
        self.solution: dict[Term, Bool] = {}
        if equations:
            self._solve()

    def __call__(self, claim: Bool) -> Bool:
        """The claim, with the solution put in for the placeholders."""
        return self._put(claim, self._affected(claim), self.solution) if self.equations else claim

    def _solve(self) -> None:
        """Condenses the graph of who reads whom, and iterates inside each loop.

        A round that changes anything turns one more member true, so a round for each member is enough.
        """
        import networkx as nx

        affected = {name: self._affected(body) for name, body in self.equations.items()}
        graph: nx.DiGraph[Term] = nx.DiGraph()
        graph.add_nodes_from(self.equations)
        graph.add_edges_from((t, name) for name in affected for t in affected[name] if t in self.equations)
        position = {name: index for index, name in enumerate(self.equations)}
        loops = nx.condensation(graph)
        for loop in nx.topological_sort(loops):
            members = sorted(loops.nodes[loop]["members"], key=position.__getitem__)
            self.solution.update(dict.fromkeys(members, False))
            for _ in members:
                check_time()
                before = [self.solution[name] for name in members]
                for name in members:
                    self.solution[name] = self._put(self.equations[name], affected[name], self.solution)
                if before == [self.solution[name] for name in members]:
                    break

    def _affected(self, claim: Bool) -> list[Term]:
        """The parts of a claim that have a placeholder in them."""
        found: dict[Term, None] = {}
        for term in subterms([claim]):
            if term in self.equations or any(arg in found for arg in term.args):
                found[term] = None
        return list(found)

    @staticmethod
    def _put(claim: Bool, affected: list[Term], solution: Mapping[Term, Bool]) -> Bool:
        values: dict[Any, Bool] = {}
        for term in affected:
            values[term] = solution[term] if term in solution else rebuild(term, values)
        return values.get(claim, claim)
