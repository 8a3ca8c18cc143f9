// One course on the stage: joins the connection, the player and the view.
import { Connection } from "./connection.js";
import { Player } from "./player.js";
import { Saved } from "./saved.js";

const SPEAKING = ["narrating", "answering"];

export class Lecture {
  #view;
  #base;
  #saved;
  #player;
  #connection;
  #state = "connecting";
  #wantsLecture = false;
  #sent = 0;
  #acknowledged = 0;

  constructor(view, token) {
    this.#view = view;
    this.#base = new URL(`courses/${encodeURIComponent(token)}/`, document.baseURI);
    this.#saved = new Saved(token);
    view.reset(this, this.#saved.transcript);
    this.#player = new Player(view.audio, {
      onStart: (clip) => this.#clipStarted(clip),
      onHeard: (clip) => this.#clipHeard(clip),
      onAction: (action) => view.perform(action),
      onBlocked: () => this.pause(),
    });
    this.#connection = new Connection(() => this.#address(), {
      onMessage: (message) => this.#receive(message),
      onOpen: () => this.#wantsLecture && this.play(),
      onLost: () => this.#lost(),
    });
    this.#refresh();
  }

  toggle() {
    if (["paused", "ended"].includes(this.#state)) this.play();
    else this.pause();
  }

  play() {
    this.#wantsLecture = true;
    this.#view.notify("");
    this.#connection.send({ type: "play" });
  }

  pause() {
    this.#wantsLecture = false;
    this.#interrupt({ type: "pause" });
  }

  seek(slide) {
    if (this.#interrupt({ type: "seek", slide })) this.#view.showSlide(slide);
  }

  // False when there is no connection, so that the typed question is kept.
  ask(text) {
    return this.#interrupt({ type: "ask", text });
  }

  setSpeed(rate) {
    this.#player.speed = rate;
  }

  close() {
    this.#connection.close();
    this.#player.follow(null);
  }

  // The voice stops here and now, and stays stopped until the server has seen the command.
  #interrupt(message) {
    this.#player.hold();
    if (!this.#connection.isOpen) return false;
    this.#connection.send({ ...message, seq: ++this.#sent });
    return true;
  }

  #address() {
    const address = new URL("lecture", this.#base);
    address.search = new URLSearchParams(this.#saved.position);
    return address;
  }

  #receive(message) {
    switch (message.type) {
      case "deck":
        return this.#view.showDeck(message, (slide) => new URL(`slides/${slide}`, this.#base));
      case "state":
        this.#state = message.state;
        if (message.state === "ended") this.#wantsLecture = false;
        this.#saved.position = message;
        this.#player.follow(message.utterance);
        return this.#refresh();
      case "ack":
        this.#acknowledged = message.seq;
        return this.#refresh();
      case "clip":
        return this.#player.add(message);
      case "slide":
        return this.#view.showSlide(message.slide);
      case "question":
        return this.#record({ kind: "question", text: message.text });
      case "notice":
        return this.#view.notify(message.text);
      case "refused":
        this.close();
        return this.#view.refuse(message.text);
    }
  }

  #refresh() {
    const settled = this.#acknowledged === this.#sent;
    if (settled && SPEAKING.includes(this.#state)) this.#player.release();
    else this.#player.hold();
    this.#view.showState(this.#state, this.#player.idle);
  }

  #lost() {
    this.#state = "connecting";
    this.#acknowledged = this.#sent;
    this.#player.follow(null);
    this.#refresh();
  }

  #clipStarted(clip) {
    const { kind, text, slide, line, utterance, number } = clip;
    if (kind === "narration") this.#saved.position = clip;
    this.#connection.send({ type: "started", utterance, number });
    this.#view.showSlide(slide);
    this.#view.showCaption(text);
    this.#view.showState(this.#state, false);
    this.#record({ kind, text, line, slide: clip.in_deck ? slide : null });
  }

  #clipHeard({ kind, slide, line, utterance, number }) {
    if (kind === "narration") this.#saved.position = { slide, line: line + 1 };
    this.#connection.send({ type: "heard", utterance, number });
    this.#view.showState(this.#state, this.#player.idle);
  }

  #record(entry) {
    this.#saved.record(entry);
    this.#view.transcript.add(entry);
  }
}
