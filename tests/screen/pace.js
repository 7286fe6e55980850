// The page's side of `pace.py`. It runs before the page's own scripts.

// The clock moves only with a press, so the test decides whether two presses are a double one.
window.msBetweenPresses = 2000;
{
  let now = 0;
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, () => (now += window.msBetweenPresses), true);
  window.moveClock = (ms) => (now += ms);
  performance.now = () => (now += 0.001); // no two readings are the same
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

// Long timers take things off the screen, and wait for `letPass`. Short ones only hold things up, so they run.
window.heldFromMs = 2000;
{
  const held = new Map();
  const [set, clear] = [setTimeout, clearTimeout];
  window.setTimeout = (run, ms) => {
    if (!(ms >= window.heldFromMs)) return set(run, ms);
    const id = set(() => {});
    held.set(id, { run, ms });
    return id;
  };
  window.clearTimeout = (id) => held.delete(id) || clear(id);
  window.letPass = (ms) => {
    for (const [id, timer] of [...held]) if ((timer.ms -= ms) <= 0 && held.delete(id)) timer.run();
  };
}

// After an echo the server has read all that the page sent before it, and the page all that the server did.
window.echo = () => {};
{
  const answerEchoes = (line, isOpen) => {
    let echoed = () => {};
    line.hangUp = () => echoed();
    line.addEventListener("close", line.hangUp);
    line.addEventListener("message", (event) => {
      if (event.data.trimEnd?.() !== '{"type": "echo"}') return;
      event.stopImmediatePropagation();
      echoed();
      window.echo = () =>
        new Promise((done) => {
          echoed = done;
          if (isOpen()) line.send("echo");
          else done();
        });
    });
  };
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      answerEchoes(this, () => this.readyState === WebSocket.OPEN);
    }
  };
  window.RTCPeerConnection = class extends RTCPeerConnection {
    createDataChannel(...settings) {
      const channel = (this.channel = super.createDataChannel(...settings));
      window.lastPeer = this;
      answerEchoes(channel, () => channel.readyState === "open");
      return channel;
    }

    close() {
      this.channel.hangUp();
      super.close();
    }
  };
}
