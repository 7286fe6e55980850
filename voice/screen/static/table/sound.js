// The page's own microphone and speaker, used when the laptop's program can open none.

export class PageSound {
  #context;
  #stream;
  #source;
  #capture;
  #wanted = false;
  #playing = new Set();
  #cuts = 0;

  // `report(fault, isPresent)` is called when a fault, such as a refused microphone, appears or ends.
  constructor(send, report) {
    Object.assign(this, { send, report });
    // Browsers keep a page silent until somebody has touched it.
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => this.#context?.resume(), true);
  }

  get #audio() {
    if (!this.#context) {
      const context = (this.#context = new AudioContext());
      context.onstatechange = () => this.report("needs_click", context.state === "suspended");
      setTimeout(context.onstatechange, 500);
    }
    return this.#context;
  }

  async setMicrophone(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#release();
    this.report("microphone_refused", false);
    if (!wanted) return;
    try {
      const audio = { echoCancellation: true, noiseSuppression: false, autoGainControl: false, channelCount: 1 };
      const stream = await navigator.mediaDevices.getUserMedia({ audio });
      const capture = await (this.#capture ??= this.#startCapture());
      this.#release();
      this.#stream = stream;
      if (!this.#wanted) return this.#release();
      stream.getAudioTracks()[0].onended = () => this.retry();
      this.send({ type: "sound_rate", rate: this.#audio.sampleRate });
      this.#source = this.#audio.createMediaStreamSource(stream);
      this.#source.connect(capture);
      this.#audio.resume();
    } catch {
      this.report("microphone_refused", this.#wanted);
      navigator.mediaDevices?.addEventListener("devicechange", () => this.retry(), { once: true });
    }
  }

  retry() {
    if (!this.#wanted) return;
    this.#wanted = false;
    this.setMicrophone(true);
  }

  async #startCapture() {
    await this.#audio.audioWorklet.addModule("/table/capture.js");
    const node = new AudioWorkletNode(this.#audio, "capture", { numberOfOutputs: 0 });
    node.port.onmessage = ({ data }) => this.send(data);
    return node;
  }

  #release() {
    this.#source?.disconnect();
    this.#stream?.getTracks().forEach((track) => track.stop());
    this.#source = this.#stream = null;
  }

  async play(wav) {
    const cuts = this.#cuts;
    const buffer = await this.#audio.decodeAudioData(wav);
    if (this.#audio.state !== "running")
      await Promise.race([this.#audio.resume(), new Promise((done) => setTimeout(done, 300))]);
    // Drop a line that was cut off or that the browser won't play yet. At the first click it would be out of date.
    if (cuts !== this.#cuts || this.#audio.state !== "running") return;
    const line = new AudioBufferSourceNode(this.#audio, { buffer });
    line.onended = () => this.#playing.delete(line);
    line.connect(this.#audio.destination);
    line.start();
    this.#playing.add(line);
  }

  cut() {
    this.#cuts++;
    for (const line of this.#playing) line.stop();
  }
}
