// Sends the microphone to FastRTC. The offer and answer travel on the lecture's WebSocket.
const GATHERING_MS = 2000;
const CONNECTING_MS = 10000;

export class Uplink {
  live = false;
  #peer;
  #timer;
  #onChange;

  // `onChange()` is called when it goes live, and when it is lost or given up.
  constructor(stream, settings, { send, onChange }) {
    this.#onChange = onChange;
    this.#connect(stream, settings, send).catch(() => this.#fail());
  }

  answered(sdp) {
    if (!sdp) return this.#fail();
    this.#timer = setTimeout(() => this.#fail(), CONNECTING_MS);
    this.#peer.setRemoteDescription({ type: "answer", sdp }).catch(() => this.#fail());
  }

  close() {
    clearTimeout(this.#timer);
    this.live = false;
    this.#onChange = () => {};
    this.#peer?.close();
  }

  async #connect(stream, settings, send) {
    const peer = (this.#peer = new RTCPeerConnection(settings));
    peer.addTransceiver(stream.getAudioTracks()[0], { direction: "sendonly" });
    // FastRTC reads no audio until a data channel is open.
    const channel = peer.createDataChannel("text");
    channel.onopen = () => {
      clearTimeout(this.#timer);
      this.live = true;
      this.#onChange();
    };
    channel.onclose = () => this.#fail();
    peer.onconnectionstatechange = () => {
      if (["disconnected", "failed"].includes(peer.connectionState)) this.#fail();
    };
    await peer.setLocalDescription();
    if (settings.iceServers.length) await gathered(peer);
    if (peer.signalingState !== "closed") send({ type: "offer", sdp: peer.localDescription.sdp });
  }

  #fail() {
    const onChange = this.#onChange;
    this.close();
    onChange();
  }
}

function gathered(peer) {
  return new Promise((resolve) => {
    peer.onicegatheringstatechange = () => peer.iceGatheringState === "complete" && resolve();
    setTimeout(resolve, GATHERING_MS);
  });
}
