// The WebSocket to the laptop. It keeps trying, and nothing is queued: a late tap would be a wrong one.

const RETRY_MS = 800;
const MAX_UNSENT_BYTES = 64 * 1024;

export class Link {
  #socket;
  #retry;

  constructor(handlers) {
    this.handlers = handlers;
    this.reconnect();
  }

  // Until `reconnect`.
  close() {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
  }

  reconnect() {
    this.close();
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.handlers.opened();
    socket.onmessage = ({ data }) =>
      typeof data === "string" ? this.handlers.message(JSON.parse(data)) : this.handlers.sound(data);
    socket.onclose = () => {
      this.handlers.closed();
      this.#retry = setTimeout(() => this.reconnect(), RETRY_MS);
    };
  }

  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN || this.#socket.bufferedAmount > MAX_UNSENT_BYTES) return;
    this.#socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
  }
}
