// What a reload needs in order to return to the same sentence. It stays in this browser tab.
const MOST_ENTRIES = 400;

export class Saved {
  #key;
  #data = { position: { slide: 1, line: 0 }, transcript: [], drawings: [], speed: 1 };

  constructor(token) {
    this.#key = `aiprof.1.${token}`;
    try {
      Object.assign(this.#data, JSON.parse(sessionStorage.getItem(this.#key)));
    } catch {
      // Storage can be blocked in a frame; the lecture then starts from its beginning.
    }
  }

  get position() {
    return this.#data.position;
  }

  set position({ slide, line }) {
    this.#store({ position: { slide, line } });
  }

  get transcript() {
    return this.#data.transcript;
  }

  record(entry) {
    this.#store({ transcript: [...this.transcript, entry].slice(-MOST_ENTRIES) });
  }

  correctQuestion(text) {
    const entry = this.transcript.findLast(({ kind }) => kind === "question");
    if (entry) entry.text = text;
    this.#store({});
  }

  get drawings() {
    return this.#data.drawings;
  }

  recordDrawing(action) {
    if (action.id && this.drawings.some(({ id }) => id === action.id)) return;
    this.#store({ drawings: [...this.drawings, action].slice(-MOST_ENTRIES) });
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
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#data));
    } catch {
      // Blocked or full storage costs only the return after a reload.
    }
  }
}
