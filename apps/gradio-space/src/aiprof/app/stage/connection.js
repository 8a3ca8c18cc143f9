// The lecture's WebSocket. It reconnects until it is closed or refused.
const RETRY_MS = [250, 1000, 2000, 5000];
// Five seconds of the microphone. Older sound would only interrupt for words long past.
const MOST_UNSENT_BYTES = 160000;

export class Connection {
  #socket;
  #failures = 0;
  #closed = false;

  // `address()` is asked afresh for each try, so that it can hold the latest position.
  constructor(address, { onMessage, onOpen, onLost }) {
    Object.assign(this, { address, onMessage, onOpen, onLost });
    this.#connect();
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  // A server may open the socket only to say that it is not ready.
  accepted() {
    this.#failures = 0;
  }

  send(message) {
    if (this.isOpen) this.#socket.send(JSON.stringify(message));
  }

  sendBytes(bytes) {
    if (this.isOpen && this.#socket.bufferedAmount < MOST_UNSENT_BYTES) this.#socket.send(bytes);
  }

  close() {
    this.#closed = true;
    this.#socket.close();
  }

  #connect() {
    if (this.#closed) return;
    const address = this.address();
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.onOpen();
    socket.onmessage = ({ data }) => this.#closed || this.onMessage(decode(data));
    socket.onclose = () => {
      if (this.#closed) return;
      this.onLost();
      setTimeout(() => this.#connect(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    };
  }
}

function decode(data) {
  if (typeof data === "string") return JSON.parse(data);
  const audioStart = 4 + new DataView(data).getUint32(0);
  const header = JSON.parse(new TextDecoder().decode(data.slice(4, audioStart)));
  return { ...header, audio: new Blob([data.slice(audioStart)], { type: header.mime }) };
}
