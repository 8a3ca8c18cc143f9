// What a reload needs in order to return to the same sentence. It stays in this browser tab.
import { read, write } from "./storage.js";

// Hours of lecture. Questions, answers and checks are never dropped: the notes need them.
const MOST_NARRATED = 2000;
const MOST_DRAWINGS = 1000;

export class Saved {
  #name;
  #data = { position: { slide: 1, line: 0 }, transcript: [], drawings: [], speed: 1 };

  constructor(token) {
    this.#name = `course.${token}`;
    Object.assign(this.#data, read("sessionStorage", this.#name));
  }

  get position() {
    return this.#data.position;
  }

  // `visit` tells drawings that the board already has from those of a slide taught again.
  set position({ slide, line, visit = this.position.visit ?? "" }) {
    this.#store({ position: { slide, line, visit } });
  }

  get transcript() {
    return this.#data.transcript;
  }

  record(entry) {
    const transcript = [...this.transcript, entry];
    const narrated = transcript.filter(({ kind }) => kind === "narration");
    if (narrated.length > MOST_NARRATED) transcript.splice(transcript.indexOf(narrated[0]), 1);
    this.#store({ transcript });
  }

  get lastQuestion() {
    return this.transcript.findLast(({ kind, command }) => kind === "question" && !command);
  }

  correctQuestion(text) {
    if (this.lastQuestion) this.lastQuestion.text = text;
    this.#store({});
  }

  get drawings() {
    return this.#data.drawings;
  }

  recordDrawing(action) {
    if (action.id && this.drawings.some(({ id }) => id === action.id)) return;
    this.#store({ drawings: [...this.drawings, action].slice(-MOST_DRAWINGS) });
  }

  get speed() {
    return this.#data.speed;
  }

  set speed(speed) {
    this.#store({ speed });
  }

  // The sentence that was cut short, if one was.
  get caption() {
    const { slide, line } = this.position;
    const last = this.transcript.findLast(({ kind }) => kind === "narration");
    return last?.slide === slide && last.line === line ? last.text : "";
  }

  #store(change) {
    Object.assign(this.#data, change);
    write("sessionStorage", this.#name, this.#data);
  }
}
