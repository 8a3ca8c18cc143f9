// Push-to-talk and hands-free. Sound leaves the browser only while one of them is on.
import { capture, voiceOff } from "./capture.js";
import { Uplink } from "./uplink.js";

// People let go of the key on their last syllable.
const TAIL_MS = 150;
// Staying open between questions keeps the first word of the next one.
const IDLE_MS = 120000;

export class Microphone {
  pressed = false;
  handsFree = false;
  #link;
  #opening = null;
  #input = null;
  #sending = false;
  #uplink = null;
  #webrtc = null;
  #tailTimer;
  #idleTimer;

  // `command` sends a message that the voice must wait for; `send` and `sendBytes` just send.
  constructor(link, { onChange, onLevel, onProblem }) {
    this.#link = link;
    Object.assign(this, { onChange, onLevel, onProblem });
  }

  // How hands-free sound is travelling, if it is.
  get over() {
    if (!this.handsFree || !this.#input) return null;
    return this.#uplink?.live ? "webrtc" : "socket";
  }

  get talking() {
    return this.#sending;
  }

  async press() {
    if (this.pressed) return;
    this.pressed = true;
    clearTimeout(this.#tailTimer);
    this.onChange();
    if (!(await this.#open()) || !this.pressed || this.#sending) return;
    this.#sending = true;
    this.#link.command({ type: "press" });
    this.onChange();
  }

  release() {
    if (!this.pressed) return;
    this.pressed = false;
    this.#tailTimer = setTimeout(() => this.#stopSending(), TAIL_MS);
    this.onChange();
  }

  async setHandsFree(on) {
    this.handsFree = on;
    this.onChange();
    if (on) await this.#open();
    this.#route();
    this.#closeWhenIdle(on ? IDLE_MS : 0);
  }

  // A new connection knows nothing of the old one's microphone.
  connected() {
    this.#webrtc = null;
    this.#dropUplink();
    if (this.#sending) this.#link.command({ type: "press" });
    if (this.handsFree) this.#route();
  }

  // The server's reply to hands-free: settings for WebRTC, or null.
  invited(settings) {
    this.#webrtc = settings;
    if (settings && this.handsFree) this.#route();
  }

  answered(sdp) {
    this.#uplink?.answered(sdp);
  }

  close() {
    this.pressed = this.handsFree = false;
    this.#stopSending();
    this.#route();
    this.#shut();
  }

  async #open() {
    clearTimeout(this.#idleTimer);
    const opening = (this.#opening ??= capture(
      (pcm, peak) => this.#frame(pcm, peak),
      () => this.#fail(voiceOff("the microphone was unplugged or switched off")),
    ));
    try {
      const input = await opening;
      if (opening !== this.#opening) return false;
      this.#input = input;
      this.onProblem("");
      return true;
    } catch (error) {
      if (opening === this.#opening) this.#fail(error.message);
      return false;
    }
  }

  #shut() {
    clearTimeout(this.#idleTimer);
    this.#opening?.then((input) => input.close(), () => {});
    this.#opening = this.#input = null;
  }

  #fail(reason) {
    this.close();
    this.onProblem(reason);
  }

  #frame(pcm, peak) {
    if (this.#sending || this.over === "socket") this.#link.sendBytes(pcm);
    if (this.#sending || this.over) this.onLevel(peak);
  }

  #stopSending() {
    if (this.#sending) this.#link.command({ type: "release" });
    this.#sending = false;
    this.#closeWhenIdle(IDLE_MS);
    this.onChange();
  }

  #closeWhenIdle(wait) {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.handsFree || this.pressed || this.#shut(), wait);
  }

  // The WebSocket carries the sound until WebRTC has connected, and again if that is lost.
  #route() {
    if (!this.over) this.#dropUplink();
    else if (this.#webrtc && !this.#uplink) {
      const callbacks = { send: this.#link.send, onChange: () => this.#route() };
      this.#uplink = new Uplink(this.#input.stream, this.#webrtc, callbacks);
    }
    this.#link.send({ type: "hands_free", over: this.over });
    this.onChange();
  }

  #dropUplink() {
    this.#uplink?.close();
    this.#uplink = null;
  }
}
