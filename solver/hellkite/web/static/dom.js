// Building the page. Words only ever become text nodes, so nothing typed or loaded can act as markup.

export const $ = (selector, within = document) => within.querySelector(selector);

export function el(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-") || key === "list" || key === "role") node.setAttribute(key, value);
    else node[key] = value;
  }
  node.append(...kept(children));
  return node;
}

const kept = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Replaces a node's children. Whatever had the focus keeps it, if it has a `data-key`. */
export function fill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...kept(children));
  if (key) [...node.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key)?.focus();
}

export const button = (words, onclick, properties = {}) =>
  el("button", { type: "button", onclick, "data-key": String(words), ...properties }, words);

const DRAWN = { W: "white", U: "blue", B: "black", R: "red", G: "green", C: "colorless", T: "tap" };
const SVG = "http://www.w3.org/2000/svg";

function symbol(letters) {
  if (!Object.hasOwn(DRAWN, letters)) return el("span.symbol", {}, letters);
  const picture = document.createElementNS(SVG, "svg");
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `symbols.svg#${letters}`);
  for (const [key, value] of Object.entries({ class: "symbol", role: "img", "aria-label": DRAWN[letters] })) {
    picture.setAttribute(key, value);
  }
  picture.append(use);
  return picture;
}

/** Text with its mana symbols drawn, and its rule numbers set off. */
export function rich(text) {
  return text.split(/((?:\{[0-9A-Z/]{1,7}\}){1,8}|\(CR [0-9a-z., ]+\))/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (!piece.startsWith("{")) return el("span.rule", {}, piece);
    return el("span.symbols", {}, piece.slice(1, -1).split("}{").map(symbol));
  });
}

export const steps = (lines) =>
  lines.length > 0 && el("ul", {}, lines.map((line) => el(line.startsWith(" ") ? "li.step" : "li", {}, rich(line))));

export const notes = (lines) => lines.map((line) => el("p.note", {}, rich(line)));

export const failure = (error) => el("p.error", { role: "alert" }, error.message);
