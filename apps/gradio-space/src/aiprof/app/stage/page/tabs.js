// Gradio's tabs, chosen in the browser: a reply from the server could undo a later choice.
import { read, write } from "../storage.js";

export function showTab(name) {
  const tab = document.getElementById(`${name}-tab-button`);
  tab.click();
  // Whatever had the focus is now hidden.
  tab.focus();
  scrollTo(0, 0);
}

export function lastTab() {
  return read("sessionStorage", "tab");
}

addEventListener("click", ({ target }) => {
  const name = target.id?.match(/^(\w+)-tab-button$/)?.[1];
  if (name) write("sessionStorage", "tab", name);
});
