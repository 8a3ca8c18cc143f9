// Runs on the audio thread: turns the microphone into the frames that the server's detector takes.
// It resamples for itself, because Firefox cannot connect a microphone to a context at 16 kHz.
const RATE = 16000;
const FRAME = 512;

class Capture extends AudioWorkletProcessor {
  #frame = new Int16Array(FRAME);
  #filled = 0;
  #peak = 0;
  #sum = 0;
  #covered = 0;

  process([[samples]]) {
    const span = sampleRate / RATE;
    for (const sample of samples ?? new Float32Array(128)) {
      let left = 1;
      while (this.#covered + left >= span) {
        const share = span - this.#covered;
        this.#add((this.#sum + sample * share) / span);
        left -= share;
        this.#sum = this.#covered = 0;
      }
      this.#sum += sample * left;
      this.#covered += left;
    }
    return true;
  }

  #add(sample) {
    this.#peak = Math.max(this.#peak, Math.abs(sample));
    this.#frame[this.#filled++] = 32767 * Math.max(-1, Math.min(1, sample));
    if (this.#filled < FRAME) return;
    this.port.postMessage({ pcm: this.#frame.buffer, peak: this.#peak }, [this.#frame.buffer]);
    this.#frame = new Int16Array(FRAME);
    this.#filled = this.#peak = 0;
  }
}

registerProcessor("capture", Capture);
