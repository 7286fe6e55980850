// The page's side of `pace.py`. It runs before the page's own scripts.

// The clock moves only with a press, so the test decides whether two presses are a double one.
window.msBetweenPresses = 2000;
{
  let now = 0;
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, () => (now += msBetweenPresses), true);
  performance.now = () => (now += 0.001); // no two readings are the same
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

// Long timers take things off the screen, and wait for `letPass`. Short ones only hold things up, so they run.
window.heldFromMs = 2000;
{
  const held = new Map();
  const [set, clear] = [setTimeout, clearTimeout];
  window.setTimeout = (run, ms) => {
    if (!(ms >= heldFromMs)) return set(run, ms);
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
window.WebSocket = class extends WebSocket {
  #echoed = () => {};

  constructor(url) {
    super(url);
    this.addEventListener("close", () => this.#echoed());
    this.addEventListener("message", (event) => {
      if (event.data !== '{"type": "echo"}') return;
      event.stopImmediatePropagation();
      this.#echoed();
      window.echo = () =>
        new Promise((done) => {
          this.#echoed = done;
          if (this.readyState === WebSocket.OPEN) this.send("echo");
          else done();
        });
    });
  }
};
