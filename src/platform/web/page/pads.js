/* exported Pads */

/** Game pads, which a browser offers only as a state to compare with the last one. */
const Pads = {
  /** The code of codes.h for each button of the standard layout. The triggers are axes there. */
  BUTTON_CODES: [1, 2, 3, 4, 10, 11, 0, 0, 5, 7, 8, 9, 12, 13, 14, 15, 6],
  TRIGGER_BUTTONS: [6, 7],
  STICK_AXES: [0, 1, 2, 3],
  /** @type {Map<number, { buttons: boolean[], axes: number[] }>} */
  known: new Map(),

  connected() {
    try {
      return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
    } catch {
      // An embedding page or an insecure host can forbid pads.
      return [];
    }
  },

  poll() {
    const pads = this.connected();
    for (const device of this.known.keys()) {
      if (pads.some((pad) => pad.index === device)) continue;
      this.known.delete(device);
      Events.add({ type: "pad", device, down: false });
    }
    pads.forEach((pad) => this.compare(pad));
  },

  /**
   * @param {number} device
   * @param {number} strength
   * @param {number} seconds
   */
  rumble(device, strength, seconds) {
    const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
    const pad = this.connected().find(({ index }) => index === device);
    // A hidden page is refused, which is no fault.
    pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  },

  /** @param {Gamepad} pad */
  compare(pad) {
    const device = pad.index;
    const before = this.known.get(device);
    const buttons = this.BUTTON_CODES.map((_, index) => pad.buttons[index]?.pressed ?? false);
    const axes = [
      ...this.STICK_AXES.map((index) => pad.axes[index] ?? 0),
      ...this.TRIGGER_BUTTONS.map((index) => pad.buttons[index]?.value ?? 0),
    ];
    this.known.set(device, { buttons, axes });

    if (!before) Events.add({ type: "pad", device, down: true });
    buttons.forEach((down, index) => {
      const code = this.BUTTON_CODES[index];
      if (code && down !== (before?.buttons[index] ?? false)) {
        Events.add({ type: "pad button", device, code, down });
      }
    });
    axes.forEach((value, code) => {
      if (value !== (before?.axes[code] ?? 0))
        Events.add({ type: "pad axis", device, code, value });
    });
  },
};
