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
  packed: new Uint8Array(),
  received: 0,

  /**
   * @param {number} size of the compressed program
   * @param {string[]} games that a link can name
   */
  begin(size, games) {
    this.packed = new Uint8Array(size);
    Module.arguments = games.filter((game) => `#${game}` === location.hash.toLowerCase());
    addEventListener("error", (event) => Module.onAbort(event.message));
    addEventListener("hashchange", () => location.reload());
  },

  /** @param {string} piece in base64 */
  add(piece) {
    const bytes = Files.decode(piece);
    this.packed.set(bytes, this.received);
    this.received += bytes.length;
    this.bar.value = this.received / this.packed.length;
  },

  /** @param {(settings: typeof Module) => void} runtime which starts the program */
  run(runtime) {
    if (typeof WebAssembly === "undefined") {
      this.fail("Quarters needs WebAssembly, which this browser lacks or has switched off.");
    } else if (!Surface.hasWebGL2()) {
      this.fail(
        "Quarters needs WebGL 2, which this browser lacks or has switched off. " +
          "Try turning on its hardware acceleration, or a recent Firefox or Chrome.",
      );
    } else {
      this.unpack()
        .then(() => runtime(Module))
        .catch(Module.onAbort);
    }
  },

  async unpack() {
    const stream = new Blob([this.packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    this.packed = new Uint8Array();
    Module.wasmBinary = new Uint8Array(await new Response(stream).arrayBuffer());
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
  },
};
