// The WebSocket to the laptop. It reconnects by itself, and queues nothing: a late tap could hit another turn.

const RETRY_MS = 800;
const MAX_UNSENT_BYTES = 64 * 1024;

export class Link {
  #socket;
  #retry;

  constructor(handlers) {
    this.handlers = handlers;
    this.reconnect();
  }

  // Stays closed, with no retries, until `reconnect` is called.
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
