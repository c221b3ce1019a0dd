// The permanent or player that is selected: the questions that fit, and what can be changed.

import { $, button, el, fill, rich } from "./dom.js";
import { edit, pose, state } from "./state.js";
import { entryOf, suggest } from "./table.js";

const players = () => Object.keys(state.board.battlefield);

function questions(asks) {
  const same = (a, b) => Object.keys(b).every((key) => ["x", "amount"].includes(key) || a[key] === b[key]);
  const each = ({ title, ask }) => {
    const onclick = () => {
      pose(ask);
      $("#answer").focus();
    };
    return button(title, onclick, { "aria-pressed": Boolean(state.ask && same(state.ask, ask)) });
  };
  return [el("h3", {}, "Ask"), el("div.row.questions", {}, asks.map(each))];
}

const checkbox = (words, checked, set) =>
  el("label.check", {}, el("input", { type: "checkbox", checked, "data-key": words, onchange: (e) => set(e.target.checked) }), words);

function choice(words, options, chosen, set) {
  const option = (value) => el("option", { value, selected: value === chosen }, value || "nothing");
  const select = el("select", { "data-key": words, "aria-label": words, onchange: (e) => set(e.target.value) }, ["", ...options].map(option));
  return options.length > 0 && el("label", {}, words, select);
}

const number = (words, value, set, min = 0) =>
  el("label", {}, words, el("input", { type: "number", min, value, "data-key": words, onchange: (e) => set(Number(e.target.value)) }));

function adder(words, properties, add) {
  const input = el("input", { autocomplete: "off", size: 12, "data-key": words, ...properties });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) add(input.value.trim());
  };
  return el("form.row.fields", { onsubmit }, el("label", {}, words, input), el("button", { "aria-label": `Add ${words}` }, "Add"));
}

/** Later permanents of that name move up a number, and what pointed at the one that goes is dropped. */
function remove(board, permanent) {
  const parts = (label) => [label.replace(/#\d+$/, ""), Number(label.match(/#(\d+)$/)?.[1] ?? 1)];
  const [base, place] = parts(permanent.label);
  const moved = (label) => {
    const [name, its] = parts(label);
    if (name !== base || its < place) return label;
    return its === place ? undefined : `${base}#${its - 1}`;
  };
  board.battlefield[permanent.player].splice(permanent.index, 1);
  for (const entry of Object.values(board.battlefield).flat()) {
    for (const field of ["attached_to", "attacking"]) entry[field] &&= moved(entry[field]);
    entry.blocking &&= entry.blocking.map(moved).filter(Boolean);
  }
}

function ofPermanent(permanent) {
  const entry = entryOf(permanent);
  const set = (field) => (value) => edit((board) => (entryOf(permanent, board)[field] = value || undefined));
  const others = state.permanents.filter((each) => each !== permanent);
  const foes = players().filter((player) => player !== permanent.player);
  const targets = others.filter((each) => foes.includes(each.player) && /Planeswalker|Battle/.test(each.type_line));
  const labels = (list) => list.map((each) => each.label);
  const counters = (kind, count) => {
    const all = Object.entries({ ...entry.counters, [kind]: count });
    return set("counters")(Object.fromEntries(all.filter(([, each]) => each > 0)));
  };
  const damaged = [entry.damaged ?? []].flat();
  const hit = (foe) => (on) => set("damaged")(on ? [...damaged, foe] : damaged.filter((each) => each !== foe));
  const [attaches, fights] = [/Aura|Equipment|Fortification/, /Creature|Vehicle/].map((kinds) => kinds.test(permanent.type_line));
  const line = ({ text, understood }) => el("p", {}, rich(text), !understood && el("span.rule", {}, " (not fully understood)"));
  return [
    el("div.row.spread", {}, el("h2", {}, permanent.name, " ", rich(permanent.cost)), el("span.soft", {}, permanent.type_line)),
    permanent.lines.length > 0 && el("div.text", {}, permanent.lines.map(line)),
    questions(permanent.questions),
    el("h3", {}, "Change"),
    el(
      "div.row.fields",
      {},
      checkbox("Tapped", entry.tapped, set("tapped")),
      checkbox("Summoning sick", entry.summoning_sick, set("summoning_sick")),
      fights && foes.map((foe) => checkbox(`Has hit ${foe}`, damaged.includes(foe), hit(foe))),
    ),
    el(
      "div.row.fields",
      {},
      (attaches || entry.attached_to) && choice("Attached to", [...labels(others), ...players()], entry.attached_to, set("attached_to")),
      (fights || entry.attacking) && choice("Attacking", [...foes, ...labels(targets)], entry.attacking, set("attacking")),
      fights && choice("Blocking", labels(others.filter((each) => entryOf(each).attacking)), entry.blocking?.[0], set("blocking")),
      Object.entries(entry.counters ?? {}).map(([kind, count]) => number(`${kind} counters`, count, (n) => counters(kind, n))),
      adder("Counter", { value: "+1/+1", size: 7 }, (kind) => counters(kind, (entry.counters?.[kind] ?? 0) + 1)),
    ),
    button("Take it off the board", () => edit((board) => remove(board, permanent), { selected: null, ask: null })),
  ];
}

function ofPlayer(player) {
  const [first, foe] = [players()[0], players().find((each) => each !== player) ?? player];
  const set = (field) => (value) =>
    edit((board) => (board.players = { ...board.players, [player]: { ...board.players?.[player], [field]: value } }));
  const effects = (state.board.effects ?? []).map((each, index) => [each, index]);
  const ending = ([each, index]) =>
    (each.controller ?? first) === player && button(`End ${each.card ?? each}`, () => edit((b) => b.effects.splice(index, 1)));
  const leave = (board) => {
    delete board.battlefield[player];
    delete board.players?.[player];
  };
  return [
    el("h2", {}, player),
    questions([
      { title: "Can they pay?", ask: { pay: "{2}", controller: player } },
      { title: "If a card enters?", ask: { enters: "Walking Ballista", x: 2, controller: player } },
      { title: "If they cast a sweeper?", ask: { destroys: "Wrath of God", controller: player } },
      { title: "If they create tokens?", ask: { replace: "tokens", token: "Treasure", amount: 1, controller: player } },
      { title: "If they gain life?", ask: { replace: "life", to: player, amount: 3 } },
      { title: "If a spell damages them?", ask: { replace: "damage", source: "Lightning Bolt", to: player, amount: 3, controller: foe } },
      { title: "What combat damage do they take?", ask: { "combat-damage": player } },
    ]),
    el("h3", {}, "Change"),
    el(
      "div.row.fields",
      {},
      number("Life", state.board.players?.[player]?.life ?? 20, set("life"), -999),
      checkbox("It is their turn", (state.board.turn ?? first) === player, (on) => edit((b) => (b.turn = on ? player : foe))),
      adder("Lasting effect", { list: "names", oninput: suggest }, (card) =>
        edit((board) => (board.effects = [...(board.effects ?? []), { card, controller: player }])),
      ),
      effects.map(ending),
    ),
    players().length > 1 && button("Remove this player", () => edit(leave, { selected: null, ask: null })),
  ];
}

export function drawInspector() {
  const permanent = state.permanents.find((each) => each.label === state.selected?.label);
  const player = players().find((each) => each === state.selected?.player);
  $("#inspector").hidden = !permanent && !player;
  fill($("#inspector"), permanent ? ofPermanent(permanent) : player && ofPlayer(player));
}
