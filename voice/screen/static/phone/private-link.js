// The phone's encrypted link to the laptop: a WebRTC data channel. The WebSocket carries only its handshake.
// Nothing is ever sent in the clear instead. The laptop's side is voice/screen/phones/channel.py.

import { Link } from "../shared/link.js";

const SILENCE_MS = 6000; // the laptop pings every 2 s
const PADDED_TO = 512; // encryption doesn't hide a message's length, which would give away a hidden card

// `handlers.closed` gets true if WebRTC is blocked: the laptop answered the handshake, but no channel opened.
export class PrivateLink {
  #handlers;
  #link;
  #peer;
  #channel;
  #silence;

  constructor(handlers) {
    this.#handlers = handlers;
    this.#link = new Link({
      opened: () => this.#offer().catch(() => {}), // after a failure, the silence timer tries again
      message: (answer) => this.#accept(answer).catch(() => {}),
      closed: () => this.#lose(),
    });
    this.#restartSilenceTimer();
  }

  // Whether a handshake is under way, or done.
  get isInTouch() {
    return Boolean(this.#peer);
  }

  reconnect() {
    this.#hangUp();
    this.#link.reconnect();
    this.#restartSilenceTimer();
  }

  // Stays closed, with no retries, until `reconnect` is called.
  close() {
    this.#hangUp();
    this.#link.close();
  }

  send(message) {
    if (this.#channel?.readyState !== "open") return;
    const text = JSON.stringify(message);
    this.#channel.send(text.padEnd(Math.ceil(text.length / PADDED_TO) * PADDED_TO));
  }

  async #offer() {
    this.#restartSilenceTimer();
    if (!window.RTCPeerConnection) return this.#handlers.closed(true);
    const peer = (this.#peer = new RTCPeerConnection({ iceServers: [] }));
    const channel = (this.#channel = peer.createDataChannel("hagefyr", { negotiated: true, id: 0 }));
    channel.onopen = () => this.#handlers.opened();
    channel.onmessage = ({ data }) => {
      this.#restartSilenceTimer();
      this.#handlers.message(JSON.parse(data));
    };
    peer.onicecandidate = ({ candidate }) =>
      candidate?.protocol === "udp" && this.#link.send({ type: "port", port: candidate.port });
    const offer = await peer.createOffer();
    if (peer !== this.#peer) return;
    this.#link.send({ type: "offer", sdp: offer.sdp });
    await peer.setLocalDescription(offer);
  }

  async #accept(answer) {
    this.#restartSilenceTimer();
    await this.#peer.setRemoteDescription(answer);
  }

  // Reconnects if nothing arrives for SILENCE_MS, since a dead link can look open for a long while.
  #restartSilenceTimer() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => {
      this.#lose();
      this.reconnect();
    }, SILENCE_MS);
  }

  #lose() {
    const isStuck = Boolean(this.#peer?.remoteDescription) && this.#channel.readyState === "connecting";
    this.#hangUp();
    this.#restartSilenceTimer();
    this.#handlers.closed(isStuck || !window.RTCPeerConnection);
  }

  #hangUp() {
    clearTimeout(this.#silence);
    if (this.#peer) {
      this.#peer.onicecandidate = this.#channel.onopen = this.#channel.onmessage = null;
      this.#peer.close();
    }
    this.#peer = this.#channel = undefined;
  }
}
