// Calling the server, with progress and a way to cancel.

import { button, el } from "./dom.js";

export async function call(job, request = {}, signal = undefined) {
  let response;
  try {
    response = await fetch(`api/${job}`, { method: "POST", body: JSON.stringify(request), signal });
  } catch (error) {
    throw signal?.aborted ? error : new Error("The server does not answer. Is `hellkite serve` still running?");
  }
  const data = await response.json();
  if (!response.ok) throw new Error(data.error.message);
  return data;
}

/** A bar with the time so far and a Cancel button. It stays out of sight for work that ends at once. */
export function waiting(controller) {
  const [bar, words, start] = [el("progress", { "aria-label": "Progress" }), el("span.soft"), Date.now()];
  const node = el("div.row.waiting", { hidden: true }, bar, words, button("Cancel", () => controller.abort()));
  const clock = setInterval(() => {
    node.hidden = false;
    if (!bar.hasAttribute("value")) words.textContent = `${Math.round((Date.now() - start) / 1000)} s`;
  }, 400);
  return {
    node,
    advance(done, total) {
      Object.assign(bar, { max: total, value: done });
      words.textContent = `${done} of ${total}`;
    },
    stop() {
      clearInterval(clock);
      node.remove();
    },
  };
}
