// One course on the stage: joins the connection, the player, the microphone and the view.
import { Connection } from "./connection.js";
import { SPEEDS } from "./markup.js";
import { Player } from "./player.js";
import { Saved } from "./saved.js";
import { Microphone } from "./voice/microphone.js";

const SPEAKING = ["narrating", "answering"];

export class Lecture {
  microphone;
  #view;
  #base;
  #saved;
  #player;
  #connection;
  #state = "connecting";
  #wantsLecture = false;
  #closed = false;
  #sent = 0;
  #acknowledged = 0;

  constructor(view, token) {
    this.#view = view;
    this.#base = new URL(`courses/${encodeURIComponent(token)}/`, document.baseURI);
    this.#saved = new Saved(token);
    view.reset(this, this.#saved);
    this.#player = new Player(view.audio, {
      onStart: (clip) => this.#clipStarted(clip),
      onResume: (clip) => view.showCaption(clip.text),
      onHeard: (clip) => this.#clipHeard(clip),
      onAction: (action) => this.#perform(action),
      onBlocked: () => this.pause(),
    });
    this.#connection = new Connection(() => this.#address(), {
      onMessage: (message) => this.#receive(message),
      onOpen: () => this.#wantsLecture && this.play(),
      onLost: () => this.#lost(),
    });
    const link = {
      command: (message) => this.#interrupt(message),
      send: (message) => this.#connection.send(message),
      sendBytes: (bytes) => this.#connection.sendBytes(bytes),
    };
    this.microphone = new Microphone(link, {
      onChange: () => this.#refresh(),
      onLevel: (peak) => view.showLevel(peak),
      onProblem: (text) => view.showVoiceProblem(text),
    });
    this.setSpeed(this.#saved.speed);
    this.#refresh();
  }

  toggle() {
    if (["paused", "ended"].includes(this.#state)) {
      this.#view.notify("");
      this.play();
    } else this.pause();
  }

  play() {
    this.#wantsLecture = true;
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
    this.#view.parts.speed.value = this.#saved.speed = this.#player.speed = rate;
  }

  stepSpeed(step) {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.#saved.speed) + step] ?? this.#saved.speed);
  }

  close() {
    this.#closed = true;
    this.microphone.close();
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
        this.#view.showDeck(message, (slide) => new URL(`slides/${slide}`, this.#base));
        return this.microphone.connected();
      case "state":
        return this.#stateChanged(message);
      case "ack":
        this.#acknowledged = message.seq;
        return this.#refresh();
      case "clip":
        return this.#player.add(message);
      case "slide":
        return this.#view.showSlide(message.slide);
      case "question":
        return this.#showQuestion(message);
      case "speed":
        return this.stepSpeed(message.step);
      case "waking":
        return this.#view.showWaking(message.waking);
      case "webrtc":
        return this.microphone.invited(message.settings);
      case "webrtc_answer":
        return this.microphone.answered(message.sdp);
      case "notice":
        return this.#view.notify(message.text);
      case "refused":
        this.close();
        return this.#view.refuse(message.text);
    }
  }

  #stateChanged(message) {
    const { state, utterance } = message;
    const wasConnected = this.#state !== "connecting";
    this.#state = state;
    // A spoken "pause" or "carry on" counts as much as the button does.
    if (state === "narrating") this.#wantsLecture = true;
    if (state === "ended" || (state === "paused" && wasConnected)) this.#wantsLecture = false;
    this.#saved.position = message;
    this.#player.follow(utterance);
    this.#refresh();
    if (state === "interrupting") this.#connection.send({ type: "silenced" });
    if (!wasConnected) this.#view.showCaption(this.#saved.caption);
  }

  #refresh() {
    // The view belongs to the next lecture by now.
    if (this.#closed) return;
    const { pressed, talking } = this.microphone;
    const settled = this.#acknowledged === this.#sent && !pressed && !talking;
    if (settled && SPEAKING.includes(this.#state)) this.#player.release();
    else this.#player.hold();
    this.#view.showState(this.#state, this.#player.idle);
    this.#view.showMicrophone(this.microphone);
  }

  #showQuestion({ text, corrected }) {
    // A student who went on after a pause is heard again from their first word.
    const last = this.#saved.transcript.at(-1);
    const opening = (words) => words.toLowerCase().slice(0, 7);
    if (corrected || (last?.kind === "question" && opening(last.text) === opening(text))) {
      this.#saved.correctQuestion(text);
      this.#view.transcript.correctQuestion(text);
    } else this.#record({ kind: "question", text });
    if (!corrected || this.#player.idle) this.#view.showCaption(text, "student");
  }

  #perform(action) {
    if (action.tool === "goto_slide") return this.#view.showSlide(action.args.slide);
    if (action.tool === "highlight_region") return this.#view.highlight(action.args.box);
    this.#view.board.perform(action);
    this.#saved.recordDrawing(action);
  }

  #lost() {
    if (this.#state === "thinking") this.#view.notify("The connection dropped. Please ask again.");
    this.#state = "connecting";
    this.#acknowledged = this.#sent;
    this.#view.showWaking(false);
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
