// Searches, theorems and the deck report. Each result links to its board.

import { call, waiting } from "./calls.js";
import { $, el, failure, fill, notes, rich, steps } from "./dom.js";
import { address } from "./state.js";

const link = (board, ask, words = "Open this board") => el("a", { href: address(board, ask) }, words);
const names = (board) => Object.values(board.battlefield).flat().map((each) => each.card ?? each.token?.name ?? each.token ?? each);

function tool(page, work) {
  const [form, results] = [$(`#page-${page} form`), $(`#page-${page} .results`)];
  let controller;
  form.onsubmit = async (event) => {
    event.preventDefault();
    controller?.abort();
    const { signal } = (controller = new AbortController());
    const [progress, found] = [waiting(controller), el("div.results")];
    const add = (...nodes) => found.append(...nodes.flat().filter(Boolean));
    fill(results, progress.node, found);
    try {
      await work(form.elements, (job, request) => call(job, request, signal), add, progress);
    } catch (error) {
      found.prepend(signal.aborted ? el("p.note", {}, "Cancelled.") : failure(error));
    }
    progress.stop();
  };
}

tool("search", async ({ text, all }, ask, add) => {
  const found = await ask("explore", { text: text.value, all: all.checked });
  const rest = found.exhaustive ? "There is no other among understood cards." : "There may be more.";
  add(el("p", {}, `${found.boards.length} found. ${rest}`), notes(found.warnings));
  found.boards.forEach((board, n) =>
    add(el("div.panel", {}, el("b", {}, names(board).join(" + ")), el("p", {}, rich(found.summaries[n])), link(board, found.asks[n]))),
  );
});

function verdict({ name, rules, scope, result, expected, note, conflict, counterexample }) {
  return el(
    "div.panel",
    {},
    el("div.row.spread", {}, el("b", {}, rich(name)), el(`span.status.${result}`, {}, result === expected ? result : `${result}, not ${expected}`)),
    el("p.rule", {}, `${rules.length ? `CR ${rules.join(", ")}. ` : ""}Scope: ${scope}.`),
    note && notes([note]),
    conflict.length > 0 && [el("p", {}, "These cannot all hold:"), steps(conflict)],
    counterexample.map(({ board, ask }) => link(board, ask, `Counterexample: ${names(board).join(" + ")}`)),
  );
}

tool("theorems", async ({ only, text }, ask, add, progress) => {
  if (text.value.trim()) return add((await ask("verify", { text: text.value })).map(verdict));
  const wanted = (await ask("theorems")).filter(({ name }) => name.toLowerCase().includes(only.value.trim().toLowerCase()));
  if (wanted.length === 0) throw new Error("No theorem has those words in its name.");
  for (const [done, { key }] of wanted.entries()) {
    progress.advance(done, wanted.length);
    add((await ask("verify", { only: key })).map(verdict));
  }
});

const KINDS = { triggers: "The order of triggers matters", order: "Order matters", timestamps: "Timestamps matter", conflict: "Working against each other", "could-produce": "Could produce" };

tool("deck", async ({ deck, against }, ask, add) => {
  const report = await ask("deck", { deck: deck.value, against: against.value });
  const lists = [report, report.against].filter(Boolean);
  const unread = report.unread.filter((each) => each.bears).map((each) => each.card);
  add(
    el("p", {}, `${report.cards} cards, and ${report.combos.length + report.interactions.length} combinations to know about.`),
    notes(report.warnings),
    notes(lists.flatMap((list) => list.unreadable.map(({ line, text, reason }) => `Line ${line} is not counted (${reason}): ${text}`))),
    report.unknown.length > 0 &&
      notes([`Unknown: ${report.unknown.map((name) => `${name} ${lists.find((l) => l.suggestions[name])?.suggestions[name] ?? ""}`.trim()).join("; ")}`]),
    report.combos.map(({ cards, lines }) => el("div.panel", {}, el("h3", {}, "Infinite combo"), el("b", {}, cards.join(" + ")), steps(lines))),
    report.interactions.map(({ kind, cards, lines, board, ask: question }) =>
      el("div.panel", {}, el("h3", {}, KINDS[kind]), el("b", {}, cards.join(" + ")), steps(lines), link(board, question)),
    ),
    unread.length > 0 && notes([`Not fully understood, in text that could matter: ${unread.join("; ")}.`]),
  );
});
