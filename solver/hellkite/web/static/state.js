// The board and the question. They live in the address, so that it can be shared and Back undoes a change.

import { call } from "./calls.js";

export const EMPTY = { battlefield: { you: [], opponent: [] } };
export const state = { board: EMPTY, text: "", permanents: [], ask: null, selected: null, reply: null, error: "" };

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export const announce = (what) => listeners.forEach((listener) => listener(what));

export function address(board, ask) {
  const parts = { board: JSON.stringify(board, plainly), ...(ask && { ask: JSON.stringify(ask) }) };
  return `#${new URLSearchParams(parts)}`;
}

/** In a list, `{card: "Forest"}` is just "Forest". */
function plainly(key, value) {
  return Array.isArray(this) && value?.card && Object.keys(value).length === 1 ? value.card : value;
}

let queue = Promise.resolve();

/** Changes go one at a time, each on the result of the last. One that the server refuses changes nothing. */
function inTurn(request, rest, remember = true) {
  queue = queue.then(async () => {
    try {
      Object.assign(state, await call("board", request()), { error: "", reply: null }, rest());
    } catch (error) {
      state.error = error.message;
      announce("error");
      return false;
    }
    if (remember) history.pushState(null, "", address(state.board, state.ask));
    announce("board");
    return true;
  });
  return queue;
}

export function edit(change, rest = {}) {
  const request = () => {
    const board = structuredClone(state.board);
    change(board);
    return { board };
  };
  return inTurn(request, () => rest);
}

const subjectOf = (ask) => Object.values(ask ?? {}).find((v) => state.permanents.some((each) => each.label === v));

/** `request` is `{board}`, `{text}` or `{file}`. */
export function open(request, ask = null, remember = true) {
  return inTurn(() => request, () => ({ ask, selected: null }), remember).then((opened) => {
    if (opened && subjectOf(ask)) select({ label: subjectOf(ask) });
    return opened;
  });
}

export function select(selected) {
  state.selected = selected;
  announce("selection");
}

export function pose(ask, adjusted = false) {
  Object.assign(state, { ask, reply: null });
  history[adjusted ? "replaceState" : "pushState"](null, "", address(state.board, ask));
  announce(adjusted ? "adjusted" : "ask");
}

export async function openAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  let board, ask;
  try {
    [board, ask] = [JSON.parse(parts.get("board")) ?? EMPTY, JSON.parse(parts.get("ask"))];
  } catch {
    await open({ board: EMPTY }, null, false);
    state.error = "This address is cut short or damaged, so its board cannot be opened.";
    return announce("error");
  }
  if (!(await open({ board }, ask, false))) announce("board");
}
