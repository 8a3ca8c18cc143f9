// The stopwatches for interruption.py. All times are milliseconds on the page's own clock.
window.times = {};

const pause = HTMLMediaElement.prototype.pause;
HTMLMediaElement.prototype.pause = function () {
  const wasPlaying = !this.paused;
  pause.call(this);
  if (wasPlaying) times.silent ??= performance.now();
};
addEventListener("keydown", (event) => (times.key = event.timeStamp), true);

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      if (typeof data === "string" && JSON.parse(data).type === "question") times.asked ??= performance.now();
    });
  }
};

// Gives every clip three equations, and notes where the audio is when each is first painted.
window.timeActions = async (count) => {
  const { Player } = await import("/stage/player.js");
  const { Board } = await import("/stage/board/board.js");
  const voice = document.querySelector(".stage audio");
  const [add, perform, errors] = [Player.prototype.add, Board.prototype.perform, []];
  Player.prototype.add = function (clip) {
    const action = (at) => ({ id: crypto.randomUUID(), tool: "write_latex", args: { latex: `t = ${at}` }, at, timed: true });
    add.call(this, { ...clip, actions: [0.3, 0.7, 1.1].map(action) });
  };
  return new Promise((resolve) => {
    Board.prototype.perform = async function (action, options) {
      await perform.call(this, action, options);
      await new Promise(requestAnimationFrame);
      if (action.timed && voice.duration > action.at) errors.push(1000 * Math.abs(voice.currentTime - action.at));
      if (errors.length === count) resolve(errors);
    };
  });
};

// A call with FastRTC's stock handler. Its narration is a steady tone, so silence is unmistakable.
window.callStockHandler = async () => {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const peer = new RTCPeerConnection({ iceServers: [] });
  const meter = new AnalyserNode(student.room, { fftSize: 256 });
  const samples = new Float32Array(meter.fftSize);
  peer.addTrack(stream.getAudioTracks()[0], stream);
  peer.createDataChannel("text").onmessage = ({ data }) => {
    if (data.includes("started_talking")) times.noticed ??= performance.now();
  };
  peer.ontrack = ({ track }) => {
    const heard = new MediaStream([track]);
    Object.assign(new Audio(), { srcObject: heard }).play();
    student.room.createMediaStreamSource(heard).connect(meter);
  };
  await peer.setLocalDescription();
  const body = JSON.stringify({ sdp: peer.localDescription.sdp, type: "offer", webrtc_id: "stock" });
  const reply = await fetch("/webrtc/offer", { method: "POST", headers: { "content-type": "application/json" }, body });
  await peer.setRemoteDescription(await reply.json());
  setInterval(() => {
    meter.getFloatTimeDomainData(samples);
    if (Math.max(...samples) > 0.02) window.lastSound = performance.now();
    // A lost packet is a shorter gap than this.
    window.sounding = performance.now() - window.lastSound < 250;
    if (!window.sounding && window.lastSound) times.silent ??= window.lastSound;
  }, 4);
};
