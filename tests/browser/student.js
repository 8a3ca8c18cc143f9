// Stands in for the microphone, so that a test can say a recording at a moment that it knows.
window.student = {
  async say(base64) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const source = new AudioBufferSourceNode(this.room, { buffer: await this.room.decodeAudioData(bytes.buffer) });
    source.connect(this.microphone);
    source.start();
    this.began = performance.now();
    await new Promise((resolve) => (source.onended = resolve));
    this.ended = performance.now();
  },

  // Loudspeakers, and no echo cancellation.
  leak(decibels, delayTime) {
    const voice = this.room.createMediaElementSource(document.querySelector(".stage audio"));
    const gain = new GainNode(this.room, { gain: 10 ** (decibels / 20) });
    voice.connect(this.room.destination);
    voice.connect(new DelayNode(this.room, { delayTime })).connect(gain).connect(this.microphone);
  },
};

if (navigator.mediaDevices) {
  navigator.mediaDevices.getUserMedia = async () => {
    const room = (student.room ??= new AudioContext({ sampleRate: 48000 }));
    student.microphone = room.createMediaStreamDestination();
    // A microphone never stops sending, even in a silent room.
    const quiet = new ConstantSourceNode(room, { offset: 0 });
    quiet.connect(student.microphone);
    quiet.start();
    return student.microphone.stream;
  };
}
