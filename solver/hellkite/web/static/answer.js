// The reply: the answer first, then its reasons, rules and pictures.

import { call, waiting } from "./calls.js";
import { $, el, failure, fill, notes, rich, steps } from "./dom.js";
import { announce, open, pose, state } from "./state.js";
import { suggest } from "./table.js";

const TYPED = { pay: "Cost or card", enters: "Card", destroys: "Spell", source: "Source", token: "Token", kind: "Kind", to: "To" };
const [head, controls, body] = [el("div"), el("div.row.fields"), el("div.results")];
$("#answer").append(head, controls, body);

/** The parts of the question that are worth playing with. */
function control([key, value]) {
  const adjust = (changed) => pose({ ...state.ask, [key]: changed }, true);
  if (key === "x") {
    const shown = el("output", {}, `X = ${value}`);
    const oninput = ({ target }) => {
      shown.textContent = `X = ${target.value}`;
      adjust(Number(target.value));
    };
    return el("label.slider", {}, shown, el("input", { type: "range", max: Math.max(12, value), value, "aria-label": "X", oninput }));
  }
  if (key === "amount") {
    return el("label", {}, "Amount", el("input", { type: "number", min: 0, value, oninput: (e) => e.target.value && adjust(Number(e.target.value)) }));
  }
  const isSubject = value === state.selected?.label || state.permanents.some((each) => each.label === value && key !== "to");
  if (!Object.hasOwn(TYPED, key) || isSubject || typeof value !== "string") return null;
  const naming = key === "kind" || key === "to" ? {} : { list: "names", oninput: suggest };
  return el("label", {}, TYPED[key], el("input", { value, size: 14, ...naming, onchange: (e) => adjust(e.target.value) }));
}

function alternative({ when, answer, summary }) {
  const onclick = async () => {
    try {
      const { board, ask } = await call("settle", { board: state.board, ask: state.ask, answer });
      await open({ board }, ask);
      $("#answer").focus();
    } catch (error) {
      body.prepend(failure(error));
    }
  };
  return el("button.alternative", { onclick }, el("b", {}, when[0].toUpperCase() + when.slice(1)), el("span", {}, rich(summary)));
}

function picture({ caption, svg }) {
  const image = el("img", { alt: caption, src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  image.onload = () => {
    URL.revokeObjectURL(image.src);
    image.width = Math.max(0.7 * image.naturalWidth, Math.min(image.naturalWidth, image.parentNode.clientWidth));
  };
  return el("figure", {}, el("div", { tabIndex: 0 }, image), el("figcaption", {}, caption));
}

function show(reply) {
  const alternatives = reply.alternatives ?? [];
  const unread = (reply.unread ?? []).map(({ card, text }) => `Not understood, on ${card}: ${text ?? "one of its lines"}`);
  fill(
    head,
    el("div.row.spread", {}, el("h3", {}, unread.length ? "The answer without the unread text" : "Answer"), el(`span.status.${reply.status}`, {}, reply.status)),
    el("p.summary", {}, rich(reply.summary)),
  );
  fill(
    body,
    notes(unread),
    alternatives.length > 0 && el("p.soft", {}, "Pick the case that holds, and it is written into the board."),
    alternatives.map(alternative),
    reply.why.length > 0 && el("h3", {}, "Why"),
    steps(reply.why),
    notes(reply.warnings),
    reply.rules.length > 0 && el("p.rule", {}, `Comprehensive Rules ${reply.rules.join(", ")}`),
  );
}

let latest;

/** While a control is being moved, it is left alone. */
export async function answerQuestion(keepControls) {
  const turn = (latest = {});
  const [panel, request, controller] = [$("#answer"), { board: state.board, ask: state.ask }, new AbortController()];
  panel.hidden = !state.ask;
  if (!state.ask) return;
  if (!keepControls) fill(controls, Object.entries(state.ask).map(control));
  controls.hidden = controls.childElementCount === 0;
  const progress = waiting(controller);
  const outdated = setInterval(() => turn !== latest && controller.abort(), 1500);
  panel.classList.add("busy");
  body.before(progress.node);
  try {
    const reply = await call("ask", request, controller.signal);
    if (turn !== latest) return;
    state.reply = reply;
    show(reply);
    announce("reply");
    panel.classList.remove("busy");
    const settled = reply.status === "exact" || (reply.status === "incomplete" && !reply.alternatives);
    const pictures = settled ? await call("pictures", request, controller.signal) : [];
    if (turn === latest) body.append(...pictures.map(picture));
  } catch (error) {
    if (turn !== latest || state.reply) return;
    fill(head, controller.signal.aborted ? el("p.soft", {}, "Cancelled.") : failure(error));
    fill(body);
    panel.classList.remove("busy");
  } finally {
    clearInterval(outdated);
    progress.stop();
  }
}
