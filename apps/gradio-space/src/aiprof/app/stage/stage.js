// The stage's entry point. The address names the open course, for a reload, a link and Back.
import { Lecture } from "./lecture.js";
import { View } from "./view.js";

export const PREPARED = "prepared";

// Set by the page around the stage.
export const hooks = { onLeave(token, title) {}, onShare(token) {}, shareLabel: (token) => "" };

// Gradio may run a component's script again, so there is only one stage.
const view = new View();
let lecture = null;

view.parts.home.onclick = () => go(null);
view.parts.share.onclick = () => hooks.onShare(lecture.token);
addEventListener("popstate", () => view.root.isConnected && followAddress());
document.documentElement.classList.toggle("lecture-open", Boolean(current()));

export function current() {
  return new URL(location).searchParams.get("course") || null;
}

export function mount(host) {
  host.replaceChildren(view.root);
  followAddress();
}

export function open(token, question = "") {
  go(token);
  lecture.play(question);
}

export function pause() {
  lecture?.pause();
}

function go(token) {
  const address = new URL(location);
  if (token) address.searchParams.set("course", token);
  else address.searchParams.delete("course");
  history.pushState(history.state, "", address);
  followAddress();
}

function followAddress() {
  const [token, left, { title }] = [current(), lecture, view];
  if (token === (left?.token ?? null)) return;
  left?.close();
  document.documentElement.classList.toggle("lecture-open", Boolean(token));
  lecture = token && new Lecture(view, token);
  if (token) view.offerSharing(hooks.shareLabel(token));
  else hooks.onLeave(left.token, title);
}
