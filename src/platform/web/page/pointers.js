/* exported Pointers */

/** The mouse and fingers. */
const Pointers = {
  PIXELS_A_NOTCH: 100,
  wantsLock: false,

  start() {
    const canvas = Surface.canvas;
    canvas.addEventListener("mousedown", (event) => this.click(event, true));
    addEventListener("mouseup", (event) => this.click(event, false));
    addEventListener("mousemove", (event) => {
      Events.add({
        type: "mouse move",
        x: event.clientX,
        y: event.clientY,
        across: event.movementX,
        downwards: event.movementY,
      });
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.scroll(event), { passive: true });

    for (const name of /** @type {const} */ ([
      "touchstart",
      "touchmove",
      "touchend",
      "touchcancel",
    ])) {
      canvas.addEventListener(name, (event) => this.touch(event), { passive: false });
    }
    document.addEventListener("pointerlockerror", () => Events.add({ type: "pointer refused" }));
    document.addEventListener("pointerlockchange", () => {
      if (document.pointerLockElement && !this.wantsLock) document.exitPointerLock();
      if (!document.pointerLockElement && this.wantsLock) Events.add({ type: "pointer freed" });
    });
  },

  /**
   * @param {MouseEvent} event
   * @param {boolean} down
   */
  click(event, down) {
    // The other buttons would scroll, or leave the page; the first must still give it the focus.
    if (event.button > 0) event.preventDefault();
    Events.add({
      type: "mouse button",
      code: event.button + 1,
      down,
      x: event.clientX,
      y: event.clientY,
    });
  },

  /** @param {WheelEvent} event */
  scroll(event) {
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const value = inPixels ? event.deltaY / this.PIXELS_A_NOTCH : Math.sign(event.deltaY);
    Events.add({ type: "wheel", value });
  },

  /** @param {TouchEvent} event */
  touch(event) {
    // Otherwise a tap would come again as a click.
    if (event.cancelable) event.preventDefault();
    for (const finger of event.changedTouches) {
      Events.add({
        type: event.type === "touchmove" ? "finger move" : "finger",
        device: finger.identifier | 0,
        down: event.type === "touchstart",
        x: finger.clientX,
        y: finger.clientY,
      });
    }
  },

  /** @param {boolean} locked */
  lock(locked) {
    this.wantsLock = locked;
    if (!locked) {
      document.exitPointerLock?.();
    } else if (Surface.canvas.requestPointerLock) {
      // A refusal is reported by its event.
      Promise.resolve(Surface.canvas.requestPointerLock()).catch(() => {});
    } else {
      Events.add({ type: "pointer refused" });
    }
  },
};
