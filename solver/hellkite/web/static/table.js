// The board: players, their permanents, and adding to them.

import { call } from "./calls.js";
import { $, el, fill, rich } from "./dom.js";
import { EMPTY, announce, edit, open, select, state } from "./state.js";

const NEW_PLAYERS = ["bob", "carol", "dave", "erin", "frank", "grace"];

export const entryOf = (permanent, board = state.board) => board.battlefield[permanent.player][permanent.index];

function facts(entry) {
  return [
    entry.tapped && "tapped",
    entry.summoning_sick && "summoning sick",
    ...Object.entries(entry.counters ?? {}).map(([kind, number]) => `${number} × ${kind}`),
    entry.attached_to && `on ${entry.attached_to}`,
    entry.attacking && `attacks ${entry.attacking}`,
    entry.blocking && `blocks ${entry.blocking.join(", ")}`,
    entry.damaged?.length && `has hit ${[entry.damaged].flat().join(", ")}`,
    ...Object.entries(typeof entry.chosen === "object" ? entry.chosen : {}).map((pair) => pair.join(": ")),
    entry.timestamp !== undefined && `timestamp ${entry.timestamp}`,
  ].filter(Boolean);
}

/** What the reply says of this permanent: a class, and words. */
function mark(permanent) {
  const unread = state.reply?.unread?.find((each) => permanent.name.split(" // ").includes(each.card));
  if (unread) return [".unread", `Not understood: ${unread.text ?? "one of its lines"}`];
  const fates = state.ask?.destroys && state.reply?.answer?.[permanent.label];
  if (!Array.isArray(fates)) return ["", ""];
  return [fates.includes("survives") ? ".at-risk" : ".doomed", `→ ${fates.join(" or ")}`];
}

function card(permanent) {
  const [entry, [kind, words]] = [entryOf(permanent), mark(permanent)];
  const properties = {
    type: "button",
    "data-key": permanent.label,
    "data-color": permanent.colors.length > 1 ? "many" : permanent.colors.join(""),
    "aria-pressed": state.selected?.label === permanent.label,
    onclick: () => pick({ label: permanent.label }),
  };
  return el(
    `button.card${kind}${entry.tapped ? ".tapped" : ""}`,
    properties,
    el("b", {}, permanent.name),
    el("small", {}, rich(permanent.cost), " ", permanent.type_line),
    facts(entry).length > 0 && el("small", {}, facts(entry).join(" · ")),
    words && el("span.mark", {}, rich(words)),
  );
}

function pick(selection) {
  select(selection);
  $("#inspector").focus();
}

let typing;
export async function suggest(event) {
  const [, count, text] = event.target.value.match(/^(\d+x? )?(.*)/);
  typing?.abort();
  typing = new AbortController();
  const { signal } = typing;
  await new Promise((resolve) => setTimeout(resolve, 120));
  if (signal.aborted) return;
  const names = await call("names", { text }).catch(() => []);
  if (!signal.aborted) fill($("#names"), names.map((name) => el("option", { value: (count ?? "") + name })));
}

const sides = new Map();

/** A player's panel is kept, so that what is being typed in it is not lost. */
function side(player) {
  const input = el("input", {
    list: "names",
    placeholder: "Add a card, such as 2 Forest",
    autocomplete: "off",
    "aria-label": `Add a card for ${player}`,
    oninput: suggest,
  });
  const onsubmit = async (event) => {
    event.preventDefault();
    const name = input.value.trim();
    input.value = "";
    if (name && !(await edit((board) => board.battlefield[player].push(name)))) input.value ||= name;
  };
  const form = el("form.row.add", { onsubmit }, input, el("button", {}, "Add"));
  return el("section.panel.player", { "aria-label": `Permanents of ${player}` }, el("h2"), el("div.cards"), form);
}

export function drawTable() {
  const players = Object.keys(state.board.battlefield);
  if (JSON.stringify([...sides.keys()]) !== JSON.stringify(players)) {
    sides.clear();
    players.forEach((player) => sides.set(player, side(player)));
    fill($("#players"), [...sides.values()]);
    fill($("#paste select"), players.map((player) => el("option", { value: player }, player)));
  }
  for (const [player, panel] of sides) {
    const effects = (state.board.effects ?? []).filter((each) => (each.controller ?? players[0]) === player);
    const life = `${state.board.players?.[player]?.life ?? 20} life`;
    const more = [life, ...effects.map((each) => each.card ?? each), "ask or edit"].join(" · ");
    const name = el("button.plain", { "data-key": player, onclick: () => pick({ player }) }, player, " ", el("small", {}, more));
    fill($("h2", panel), name);
    fill($(".cards", panel), state.permanents.filter((each) => each.player === player).map(card));
  }
  Object.assign($("#board-error"), { textContent: state.error, hidden: !state.error });
}

function submits(selector, work) {
  $(selector).onsubmit = async (event) => {
    event.preventDefault();
    let problems;
    try {
      problems = await work(event.target.elements);
    } catch (error) {
      problems = error.message;
    }
    if (problems) state.error = problems;
    announce("error");
  };
}

$("#add-player").onclick = () =>
  edit(({ battlefield }) => {
    battlefield[NEW_PLAYERS.find((name) => !(name in battlefield)) ?? `player${Object.keys(battlefield).length + 1}`] = [];
  });
$("#clear").onclick = () => open({ board: EMPTY });
$("#load").onclick = () => $("#file").click();
$("#file").onchange = async ({ target }) => {
  const bytes = new Uint8Array(await target.files[0].arrayBuffer());
  target.value = "";
  open({ file: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") });
};
$("#save").onclick = () =>
  el("a", { href: URL.createObjectURL(new Blob([state.text])), download: "board.yaml" }).click();
$("#share").onclick = async ({ target }) => {
  target.textContent = await navigator.clipboard.writeText(location.href).then(() => "Copied", () => "Copy the address");
  setTimeout(() => (target.textContent = "Copy link"), 1500);
};
submits("#source form", async ({ text }) => void (await open({ text: text.value })));
submits("#paste form", async ({ text, player }) => {
  const { entries, problems } = await call("list", { text: text.value });
  if (!(await edit((board) => board.battlefield[player.value].push(...entries)))) return "";
  if (problems.length === 0) text.value = "";
  return problems.join("\n");
});
