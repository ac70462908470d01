/* exported Surface */

/** The canvas: its size, its context, the focus, and full screen. */
const Surface = {
  canvas: /** @type {HTMLCanvasElement} */ (document.querySelector("canvas")),
  lost: false,

  /** A canvas keeps its first context, so this one has the attributes that window.c asks for. */
  hasWebGL2() {
    return Boolean(
      this.canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false }),
    );
  },

  /** @param {() => void} runFrame for events that cannot wait for the display */
  start(runFrame) {
    addEventListener("blur", () => Events.add({ type: "focus lost" }));
    addEventListener("focus", () => Events.add({ type: "focus gained" }));
    document.addEventListener("visibilitychange", () => {
      Events.add({ type: document.hidden ? "focus lost" : "focus gained" });
      if (!document.hidden) return;
      Events.add({ type: "hidden" });
      runFrame();
    });
    addEventListener("pagehide", (event) => {
      // A page that the browser keeps for its Back button has only been hidden.
      if (event.persisted) return;
      Events.add({ type: "quit" });
      runFrame();
    });
    document.addEventListener("fullscreenchange", () => this.reportFullScreen());

    this.canvas.addEventListener("webglcontextlost", (event) => {
      // Without this, the browser would not restore it.
      event.preventDefault();
      this.lost = true;
      Events.add({ type: "focus lost" });
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.lost = false;
      Events.add({ type: "context restored" });
      Events.add({ type: "focus gained" });
    });
    this.prepare();
  },

  /** Gives the canvas one pixel for each of the screen's, and says whether it can be drawn on. */
  prepare() {
    const [, , across, down] = this.sizes();
    const width = Math.max(Math.round(across * devicePixelRatio), 1);
    const height = Math.max(Math.round(down * devicePixelRatio), 1);
    if (width !== this.canvas.width || height !== this.canvas.height) {
      Object.assign(this.canvas, { width, height });
      Events.add({ type: "exposed" });
    }
    return !this.lost;
  },

  sizes() {
    const box = this.canvas.getBoundingClientRect();
    return [this.canvas.width, this.canvas.height, Math.max(box.width, 1), Math.max(box.height, 1)];
  },

  renderer() {
    const context = this.canvas.getContext("webgl2");
    const names = context?.getExtension("WEBGL_debug_renderer_info");
    return String(context?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  },

  reportFullScreen() {
    Events.add({ type: "full screen", down: Boolean(document.fullscreenElement) });
  },

  /** @param {boolean} full */
  setFullScreen(full) {
    const allowed = document.fullscreenEnabled && navigator.userActivation?.isActive !== false;
    if (full && allowed) {
      document.documentElement.requestFullscreen().catch(() => this.reportFullScreen());
    } else if (!full && document.fullscreenElement) {
      document.exitFullscreen();
    } else {
      this.reportFullScreen();
    }
  },
};
