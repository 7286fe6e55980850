// Runs on the audio thread: gathers the microphone into blocks of 16-bit samples.

const BLOCK_SECONDS = 0.064;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    block = new Int16Array(Math.round(sampleRate * BLOCK_SECONDS));
    filled = 0;

    process([channels]) {
      for (const sample of channels[0] ?? []) {
        this.block[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
        if (this.filled === this.block.length) {
          this.port.postMessage(this.block.buffer);
          this.filled = 0;
        }
      }
      return true;
    }
  },
);
