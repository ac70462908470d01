/* exported Loader */

/** What Emscripten's runtime starts from. */
const Module = {
  /** @type {string[]} */
  arguments: [],
  wasmBinary: new Uint8Array(),
  printErr: console.warn,
  /** @param {unknown} reason */
  onAbort: (reason) => Loader.fail(`Quarters has stopped: ${reason}`),
};

/** Gathers the program from the pieces that follow it in the page, and shows how far it is. */
const Loader = {
  panel: /** @type {HTMLElement} */ (document.querySelector("#loading")),
  status: /** @type {HTMLElement} */ (document.querySelector("#loading p")),
  bar: /** @type {HTMLProgressElement} */ (document.querySelector("progress")),
  /** @type {Promise<void>[]} */
  pieces: [],
  isNewEnough: "fromBase64" in Uint8Array,

  /**
   * @param {number} size of the program
   * @param {string[]} games that a link can name
   */
  begin(size, games) {
    Module.wasmBinary = new Uint8Array(size);
    Module.arguments = games.filter((game) => `#${game}` === location.hash.toLowerCase());
    addEventListener("error", (event) => Module.onAbort(event.message));
    addEventListener("hashchange", () => location.reload());
  },

  /**
   * Takes the piece, in base64, from the template before the running script.
   * @param {number} start of the piece within the program
   * @param {boolean} isPacked by gzip
   */
  add(start, isPacked) {
    if (!this.isNewEnough) return;
    const piece = /** @type {HTMLTemplateElement} */ (document.currentScript?.previousSibling);
    const bytes = Files.decode(piece.content.textContent ?? "");
    piece.remove();
    const whole = isPacked ? this.unpack(bytes) : Promise.resolve(bytes);
    this.pieces.push(whole.then((data) => Module.wasmBinary.set(data, start)));
    this.bar.value = start / Module.wasmBinary.length;
  },

  /** @param {Data} bytes */
  async unpack(bytes) {
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  },

  /** @param {(settings: typeof Module) => void} runtime which starts the program */
  run(runtime) {
    if (!this.isNewEnough) {
      this.fail("Quarters needs a browser from late 2025 or after. Try updating this one.");
    } else if (typeof WebAssembly === "undefined") {
      this.fail("Quarters needs WebAssembly, which this browser lacks or has switched off.");
    } else if (!Surface.hasWebGL2()) {
      this.fail(
        "Quarters needs WebGL 2, which this browser lacks or has switched off. " +
          "Try turning on its hardware acceleration, or a recent Firefox or Chrome.",
      );
    } else {
      Promise.all(this.pieces)
        .then(() => runtime(Module))
        .catch(Module.onAbort);
    }
  },

  /** @param {string} message */
  fail(message) {
    this.status.textContent = message;
    this.bar.hidden = true;
    this.panel.hidden = false;
  },

  finish() {
    if (this.panel.hidden) return;
    this.panel.hidden = true;
    performance.mark("ready");
    // A closing page has no time to open it. If it is blocked, the first use will say so.
    Files.openDatabase().catch(() => {});
  },
};
