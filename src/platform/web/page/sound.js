/* exported Sound */

/**
 * Plays the mixer's blocks back to back, a little ahead of time. An AudioWorklet would gain
 * nothing, as the mixer runs on this thread, and would not load from a plain http host.
 */
const Sound = {
  SHORTEST_LEAD: 0.06,
  LONGEST_LEAD: 0.25,
  rate: 0,
  frames: 0,
  /** @type {() => Float32Array} */
  fill: () => new Float32Array(),
  /** @type {AudioContext | undefined} */
  context: undefined,
  lead: 0,
  nextTime: 0,

  /**
   * @param {number} rate
   * @param {number} frames in a block
   * @param {() => Float32Array} fill returns the next block, interleaved
   */
  open(rate, frames, fill) {
    if (typeof AudioContext === "undefined") return false;
    Object.assign(this, { rate, frames, fill, lead: this.SHORTEST_LEAD });
    for (const gesture of ["keydown", "mousedown", "touchend"]) {
      addEventListener(gesture, () => this.wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.context?.suspend();
      else this.context?.resume();
    });
    setInterval(() => this.pump(), 15);
    // Some browsers start to list their voices only when asked.
    window.speechSynthesis?.getVoices();
    return true;
  },

  wake() {
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.context ??= new AudioContext({ sampleRate: this.rate });
    if (this.context.state !== "running") this.context.resume();
  },

  pump() {
    if (!this.context) {
      // A pad's press can count as a gesture, but comes with no event.
      if (navigator.userActivation?.hasBeenActive && this.rate) this.wake();
      // Until then sounds pass unheard, or they would all come at once.
      else this.fill();
      return;
    }
    if (this.context.state !== "running") return;

    // A gap shows that this machine needs more in hand; without gaps the lead shrinks again.
    const now = this.context.currentTime;
    if (this.nextTime < now) {
      if (this.nextTime > 0) this.lead = Math.min(this.lead * 1.5, this.LONGEST_LEAD);
      this.nextTime = Math.ceil((now + 0.01) * this.rate) / this.rate;
    }
    while (this.nextTime < now + this.lead) {
      this.schedule(this.context);
      this.lead = Math.max(this.lead * 0.999, this.SHORTEST_LEAD);
    }
  },

  /** @param {AudioContext} context */
  schedule(context) {
    const block = this.fill();
    const buffer = context.createBuffer(2, this.frames, this.rate);
    for (const channel of [0, 1]) {
      const samples = buffer.getChannelData(channel);
      for (let frame = 0; frame < this.frames; frame++) samples[frame] = block[2 * frame + channel];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.nextTime);
    this.nextTime = Math.round(this.nextTime * this.rate + this.frames) / this.rate;
  },

  /**
   * @param {string} text
   * @param {number} volume
   */
  speak(text, volume) {
    // A voice that is not local would send the text over the network.
    const voices = window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
    const english = voices.filter((voice) => voice.lang.startsWith("en"));
    const voice = english.find((each) => each.default) ?? english[0] ?? voices[0];
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(
      Object.assign(utterance, { voice, lang: voice.lang, volume: volume ** 2 }),
    );
  },

  hush() {
    window.speechSynthesis?.cancel();
  },
};
