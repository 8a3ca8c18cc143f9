// The stage's entry point. Gradio may run a component's script again, so there is only one stage.
import { Lecture } from "./lecture.js";
import { View } from "./view.js";

const view = new View();
let lecture = null;

export function mount(host) {
  host.replaceChildren(view.root);
  const token = new URL(location).searchParams.get("course");
  if (token && !lecture) lecture = new Lecture(view, token);
}

// The token goes into the address, so that a reload or a shared link opens the same course.
export function open(token) {
  const address = new URL(location);
  address.searchParams.set("course", token);
  history.replaceState(history.state, "", address);
  lecture?.close();
  lecture = new Lecture(view, token);
  lecture.play();
}
