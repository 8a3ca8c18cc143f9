// Shows the lecture. It holds no lecture logic.
import { Board } from "./board/board.js";
import { connectControls } from "./controls.js";
import { element, loadStyles } from "./dom.js";
import { MARKUP } from "./markup.js";
import { Transcript } from "./transcript.js";
import { obstacle } from "./voice/capture.js";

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
  root = element("section", { className: "stage", hidden: true, tabIndex: -1, innerHTML: MARKUP });
  parts = {};
  slide = 0;
  lecture = null;
  #slides = [];
  #pictureOf = null;
  #earlier = [];
  #voiceProblem = "";

  constructor() {
    loadStyles(new URL("stage.css", import.meta.url));
    for (const node of this.root.querySelectorAll("[data-part]")) this.parts[node.dataset.part] = node;
    const { transcript, board, slide, frame } = this.parts;
    this.transcript = new Transcript(transcript, (slide) => this.#slideLink(slide));
    this.board = new Board(board);
    slide.onload = () => frame.style.setProperty("--shape", slide.naturalWidth / slide.naturalHeight);
    connectControls(this);
    const page = new ResizeObserver(() => requestAnimationFrame(() => this.#fillWindow()));
    for (const node of [document.body, this.root]) page.observe(node);
  }

  get showing() {
    return Boolean(this.root.offsetParent) && !this.root.classList.contains("stage-empty");
  }

  get audio() {
    return this.parts.audio;
  }

  reset(lecture, { transcript, drawings }) {
    this.lecture = lecture;
    this.#earlier = transcript;
    this.#slides = [];
    this.slide = 0;
    this.transcript.clear();
    this.board.reset();
    for (const action of drawings) this.board.perform(action, { instant: true });
    this.showCaption("");
    this.showWaking(false);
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
    if (obstacle()) this.showVoiceProblem(obstacle());
    this.#fillWindow();
    this.root.focus({ preventScroll: true });
    if (this.root.getBoundingClientRect().bottom > innerHeight) this.root.scrollIntoView();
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
    this.parts.highlight.hidden = true;
    if (!next.disabled) new Image().src = this.#pictureOf(slide + 1);
  }

  showCaption(text, speaker = "professor") {
    this.parts.caption.textContent = text;
    this.parts.caption.classList.toggle("stage-long", text.length > 140);
    this.parts.caption.dataset.speaker = speaker;
  }

  showState(state, silent) {
    const { state: label, play } = this.parts;
    this.root.dataset.state = state;
    const name = STATE_NAMES[state === "narrating" && silent ? "preparing" : state];
    // A screen reader announces every change.
    if (label.textContent !== name) label.textContent = name;
    play.ariaLabel = play.title = ["paused", "ended"].includes(state) ? "Play" : "Pause";
  }

  showWaking(waking) {
    this.root.classList.toggle("stage-asleep", waking);
    this.parts.waking.textContent = waking ? "Waking the professor…" : "";
  }

  showMicrophone({ pressed, talking, handsFree, over }) {
    this.root.dataset.microphone = over ?? (talking ? "talk" : "off");
    this.parts.talk.ariaPressed = String(pressed);
    this.parts.handsFree.ariaChecked = String(handsFree);
  }

  // The meter spans 50 dB, as loudness is heard on a logarithmic scale.
  showLevel(peak) {
    const share = Math.max(0, 1 + (20 * Math.log10(peak)) / 50);
    this.parts.level.style.setProperty("--level", `${Math.round(10 * share) * 10}%`);
  }

  showVoiceProblem(text) {
    if (text || this.parts.noticeText.textContent === this.#voiceProblem) this.notify(text);
    this.#voiceProblem = text;
    this.root.classList.toggle("stage-voiceless", Boolean(text));
  }

  highlight([left, top, right, bottom]) {
    const edges = [top, 1 - right, 1 - bottom, left];
    this.parts.highlight.style.inset = edges.map((edge) => `${100 * Math.max(0, edge)}%`).join(" ");
    this.parts.highlight.hidden = false;
  }

  notify(text) {
    this.parts.noticeText.textContent = text;
    this.parts.notice.hidden = !text;
  }

  refuse(text) {
    this.root.classList.add("stage-empty");
    this.notify(text);
  }

  #fillWindow() {
    if (!this.showing) return;
    this.root.style.setProperty("--top", `${Math.round(this.root.getBoundingClientRect().top + scrollY)}px`);
  }

  // Students know a slide by the number printed on it.
  #name(slide) {
    return `Slide ${this.#slides[slide - 1]?.label ?? slide}`;
  }

  #slideLink(slide) {
    const onclick = () => this.lecture.seek(slide);
    return element("button", { className: "stage-link", onclick }, this.#name(slide));
  }

  #thumbnail(slide) {
    const { title, label } = this.#slides[slide - 1];
    const picture = element("img", { loading: "lazy", alt: "" });
    picture.src = `${this.#pictureOf(slide)}?small=1`;
    const properties = {
      title,
      ariaLabel: `${this.#name(slide)}: ${title}`,
      onclick: () => this.lecture.seek(slide),
    };
    return element("button", properties, picture, element("span", {}, String(label ?? slide)));
  }
}
