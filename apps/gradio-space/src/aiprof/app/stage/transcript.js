// What has been said so far, one paragraph a turn.
import { element } from "./dom.js";

export class Transcript {
  #list;
  #last = null;

  // `slideLink(slide)` gives a button that leads to that slide.
  constructor(list, slideLink) {
    this.#list = list;
    this.slideLink = slideLink;
    new ResizeObserver(() => (list.scrollTop = list.scrollHeight)).observe(list);
  }

  clear() {
    this.#last = null;
    this.#list.replaceChildren();
  }

  add(entry) {
    const { kind, slide, line, text } = entry;
    const last = this.#last;
    const sameTurn = kind !== "question" && last?.kind === kind && last.slide === slide;
    if (sameTurn && last.line === line) return;
    const list = this.#list;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
    if (!sameTurn) list.append(this.#turn(entry));
    list.lastChild.querySelector("p").append(`${text} `);
    if (atEnd || kind === "question") list.scrollTop = list.scrollHeight;
    this.#last = entry;
  }

  correctQuestion(text) {
    const question = [...this.#list.querySelectorAll(".stage-question p")].at(-1);
    if (question) question.textContent = text;
  }

  #turn({ kind, slide }) {
    const speaker = { question: "You", answer: "Answer", narration: "Professor" }[kind];
    const place = slide ? this.slideLink(slide) : kind === "answer" ? "not in this lecture" : "";
    const heading = element("header", {}, element("b", {}, speaker), place);
    return element("article", { className: `stage-turn stage-${kind}` }, heading, element("p"));
  }
}
