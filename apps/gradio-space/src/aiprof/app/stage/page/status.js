// The models' status line. It stops asking once they are all ready.
import { element } from "../dom.js";

const AGAIN_MS = { loading: 1500, idle: 5000, failed: 10000 };

export function followStatus(host) {
  const [summary, list] = [element("summary"), element("ul")];
  const details = element("details", { hidden: true }, summary, list);
  host.replaceChildren(details);

  function show({ state, summary: text, details: lines }) {
    host.dataset.state = state;
    if (!lines.length) return host.replaceChildren(state === "mock" ? element("p", {}, text) : details);
    details.hidden = false;
    summary.textContent = text || "Models";
    list.replaceChildren(...lines.map((line) => element("li", {}, line)));
  }

  async function ask() {
    const status = await fetch(new URL("status", document.baseURI))
      .then((reply) => (reply.ok ? reply.json() : null))
      .catch(() => null);
    if (status) show(status);
    const wait = AGAIN_MS[status?.state ?? "failed"];
    if (wait && host.isConnected) setTimeout(ask, wait);
  }

  ask();
}
