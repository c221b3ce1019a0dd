// Joins the parts: which page shows, and what is redrawn after a change.

import { answerQuestion } from "./answer.js";
import { call } from "./calls.js";
import { $, el, fill } from "./dom.js";
import { drawInspector } from "./inspector.js";
import { onChange, open, openAddress, state } from "./state.js";
import { drawTable } from "./table.js";
import "./tools.js";

function showPage(page) {
  for (const tab of document.querySelectorAll("nav button")) {
    const current = tab.dataset.page === page;
    $(`#page-${tab.dataset.page}`).hidden = !current;
    current ? tab.setAttribute("aria-current", "page") : tab.removeAttribute("aria-current");
  }
}

onChange((what) => {
  drawTable();
  if (what === "board") $("#source textarea").value = state.text;
  if (what !== "reply" && what !== "adjusted") drawInspector();
  if (["board", "ask", "adjusted"].includes(what)) answerQuestion(what === "adjusted");
  $("#puzzles").hidden = Boolean(state.ask || state.selected);
  $("#page-board").classList.toggle("empty", state.permanents.length === 0);
});

function follow() {
  showPage("board");
  scrollTo(0, 0);
  return openAddress();
}

document.querySelectorAll("nav button").forEach((tab) => (tab.onclick = () => showPage(tab.dataset.page)));
addEventListener("popstate", follow);
drawTable();
await follow();

const puzzle = ({ name, note, board, ask }) =>
  el("button", { onclick: () => open({ board }, ask).then(() => $("#answer").focus()) }, el("b", {}, name), el("small", {}, note));
fill($("#puzzles > div"), (await call("puzzles")).map(puzzle));
