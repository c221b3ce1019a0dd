"""Least fixed points. Asserted as bare equations, a loop could justify itself; unrolled, it cannot."""

import operator
from collections.abc import Mapping

from hellkite_encodings.logic.evaluate import put, put_all, subterms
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
        return put(claim, self.solution) if self.equations else claim

    def _solve(self) -> None:
        """Condenses the graph of who reads whom, and iterates inside each loop.

        A round that changes anything turns one more member true, so a round for each member is enough.
        """
        import networkx as nx

        graph: nx.DiGraph[Term] = nx.DiGraph()
        graph.add_nodes_from(self.equations)
        for name, body in self.equations.items():
            graph.add_edges_from((term, name) for term in subterms([body]) if term in self.equations)
        loops = nx.condensation(graph)
        for loop in nx.topological_sort(loops):
            members = [name for name in self.equations if name in loops.nodes[loop]["members"]]
            bodies = put_all([self.equations[name] for name in members], self.solution)
            values = [False] * len(members)
            for _ in members:
                check_time()
                values, before = put_all(bodies, dict(zip(members, values, strict=True))), values
                if all(map(operator.is_, values, before)):
                    break
            self.solution.update(zip(members, values, strict=True))
