// The page's entry point, which loads alongside Gradio. The tabs' Python calls what it exports.
import { PREPARED, current, hooks, mount, open, pause } from "../stage.js";
import { connectFront, offerReturn } from "./front.js";
import { owned } from "./owned.js";
import { followStatus } from "./status.js";
import { lastTab, showTab } from "./tabs.js";

export { mountPitch, mountPrepared } from "./front.js";

// Sends Gradio an event of the stage's component.
let tellGradio;
const wantsClass = owned.takeFromAddress() || (!current() && lastTab() === "class");

Object.assign(hooks, {
  onLeave: offerReturn,
  onShare: share,
  owns: (token) => Boolean(owned.keyOf(token)),
  shareLabel(token) {
    if (token === PREPARED) return "Use it with your class";
    return owned.keyOf(token) ? "Share it with a class" : "";
  },
});

export function mountMasthead(host) {
  followStatus(host.querySelector("#model-status"));
}

export function mountStage(host, trigger) {
  const first = !tellGradio;
  tellGradio = trigger;
  mount(host);
  if (!first) return;
  if (wantsClass && owned.latest) showTab("class");
  connectFront({ adopt: () => share(PREPARED) });
}

export function classKey() {
  return owned.latest;
}

/** Starts a course that the visitor has just made. */
export function teach(key) {
  const token = owned.keep(key);
  showTab("professor");
  open(token);
}

/** Shows the visitor's own course of the prepared lecture. */
export function adopted(key) {
  owned.keep(key, PREPARED);
  showTab("class");
}

function share(token) {
  pause();
  const key = owned.keyOf(token);
  if (!key) return tellGradio("submit");
  owned.keep(key);
  tellGradio("select");
  showTab("class");
}
