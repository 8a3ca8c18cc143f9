// Shows the lecture and passes the student's clicks on. It holds no lecture logic.
import { element, loadStyles } from "./dom.js";
import { MARKUP } from "./markup.js";
import { Transcript } from "./transcript.js";

const STATE_NAMES = {
  connecting: "Connecting…",
  preparing: "Preparing what to say…",
  paused: "Paused",
  narrating: "Teaching",
  interrupting: "Listening",
  listening: "Listening",
  thinking: "Thinking…",
  answering: "Answering",
  resuming: "Resuming",
  ended: "Lecture finished",
};

export class View {
  root = element("section", { className: "stage", hidden: true, innerHTML: MARKUP });
  parts = {};
  slide = 0;
  #lecture = null;
  #slides = [];
  #pictureOf = null;
  #earlier = [];

  constructor() {
    loadStyles(new URL("stage.css", import.meta.url));
    for (const node of this.root.querySelectorAll("[data-part]")) this.parts[node.dataset.part] = node;
    const { previous, play, next, speed, form, question, transcript } = this.parts;
    this.transcript = new Transcript(transcript, (slide) => this.#slideLink(slide));
    previous.onclick = () => this.#lecture.seek(this.slide - 1);
    next.onclick = () => this.#lecture.seek(this.slide + 1);
    play.onclick = () => this.#lecture.toggle();
    speed.onchange = () => this.#lecture.setSpeed(Number(speed.value));
    form.onsubmit = (event) => {
      event.preventDefault();
      if (question.value.trim() && this.#lecture.ask(question.value)) question.value = "";
    };
  }

  get audio() {
    return this.parts.audio;
  }

  reset(lecture, earlier) {
    this.#lecture = lecture;
    this.#earlier = earlier;
    this.#slides = [];
    this.slide = 0;
    this.transcript.clear();
    this.showCaption("");
    this.notify("");
    this.root.classList.add("stage-empty");
    this.root.hidden = false;
  }

  showDeck({ title, slides, mock }, pictureOf) {
    if (this.#slides.length) return;
    this.#slides = slides;
    this.#pictureOf = pictureOf;
    this.parts.title.textContent = title;
    this.parts.mock.hidden = !mock;
    this.parts.strip.replaceChildren(...slides.map((_, index) => this.#thumbnail(index + 1)));
    this.root.classList.remove("stage-empty");
    for (const entry of this.#earlier) this.transcript.add(entry);
  }

  showSlide(slide) {
    const entry = this.#slides[slide - 1];
    if (!entry || slide === this.slide) return;
    const { slide: picture, counter, previous, next, strip } = this.parts;
    this.root.dataset.slide = this.slide = slide;
    picture.src = this.#pictureOf(slide);
    picture.alt = `${this.#name(slide)}: ${entry.title}`;
    const place = `${slide} / ${this.#slides.length}`;
    const printed = entry.label && entry.label !== String(slide);
    counter.textContent = printed ? `${this.#name(slide)} (${place})` : `Slide ${place}`;
    previous.disabled = slide === 1;
    next.disabled = slide === this.#slides.length;
    strip.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = strip.children[slide - 1];
    current.ariaCurrent = "true";
    strip.scrollTo({ left: current.offsetLeft - (strip.clientWidth - current.clientWidth) / 2 });
    this.showCaption("");
    if (!next.disabled) new Image().src = this.#pictureOf(slide + 1);
  }

  showCaption(text) {
    this.parts.caption.textContent = text;
  }

  showState(state, silent) {
    const { state: label, play } = this.parts;
    this.root.dataset.state = state;
    label.textContent = STATE_NAMES[state === "narrating" && silent ? "preparing" : state];
    play.ariaLabel = play.title = ["paused", "ended"].includes(state) ? "Play" : "Pause";
  }

  perform({ tool, args }) {
    if (tool === "goto_slide") this.showSlide(args.slide);
  }

  notify(text) {
    this.parts.notice.textContent = text;
    this.parts.notice.hidden = !text;
  }

  refuse(text) {
    this.root.classList.add("stage-empty");
    this.notify(text);
  }

  // Students know a slide by the number printed on it.
  #name(slide) {
    return `Slide ${this.#slides[slide - 1]?.label ?? slide}`;
  }

  #slideLink(slide) {
    const onclick = () => this.#lecture.seek(slide);
    return element("button", { className: "stage-link", onclick }, this.#name(slide));
  }

  #thumbnail(slide) {
    const { title, label } = this.#slides[slide - 1];
    const picture = element("img", { loading: "lazy", alt: "" });
    picture.src = `${this.#pictureOf(slide)}?small=1`;
    const properties = {
      title,
      ariaLabel: `${this.#name(slide)}: ${title}`,
      onclick: () => this.#lecture.seek(slide),
    };
    return element("button", properties, picture, element("span", {}, String(label ?? slide)));
  }
}
