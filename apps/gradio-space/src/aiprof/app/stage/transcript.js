// What has been said so far, one paragraph a turn.
import { describeResult } from "./check.js";
import { element } from "./dom.js";
import { withMaths } from "./maths.js";

const SPEAKERS = { question: "You", answer: "Answer", narration: "Professor", check: "Professor", result: "Check" };

export class Transcript {
  #list;
  #last = null;

  // `slideLink(slide)` gives a button that leads to that slide.
  constructor(list, slideLink) {
    this.#list = list;
    this.slideLink = slideLink;
    new ResizeObserver(() => (list.scrollTop = list.scrollHeight)).observe(list);
  }

  restore(entries) {
    this.#last = null;
    this.#list.replaceChildren();
    for (const entry of entries) this.#append(entry);
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  add(entry) {
    const list = this.#list;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
    this.#append(entry);
    if (atEnd || entry.kind === "question") list.scrollTop = list.scrollHeight;
  }

  correctQuestion(text) {
    const question = [...this.#list.querySelectorAll(".stage-question p")].at(-1);
    if (question) question.textContent = text;
  }

  #append(entry) {
    const { kind, slide, line, text } = entry;
    const last = this.#last;
    const sameTurn = line !== undefined && last?.kind === kind && last.slide === slide;
    this.#last = entry;
    if (!sameTurn) this.#list.append(this.#turn(entry));
    else if (last.line !== line) this.#list.lastChild.querySelector("p").append(" ", ...withMaths(text));
  }

  #turn(entry) {
    const { kind, slide, text } = entry;
    const place = slide ? this.slideLink(slide) : kind === "answer" ? "not in this lecture" : "";
    // A long lecture's links would stand between a keyboard and the question box.
    if (slide && kind !== "answer") place.tabIndex = -1;
    const heading = element("header", {}, element("b", {}, SPEAKERS[kind]), place);
    const said = () => element("p", {}, ...(kind === "question" ? [text] : withMaths(text)));
    const words = kind === "result" ? describeResult(entry) : [said()];
    return element("article", { className: `stage-turn stage-${kind}` }, heading, ...words);
  }
}
