/* exported Keyboard */

/** Keys, by the USB HID numbers that the desktop uses too. */
const Keyboard = {
  /**
   * The names of `KeyboardEvent.code`, in runs that start at these numbers.
   * @type {[number, string][]}
   */
  RUNS: [
    [4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" ")],
    [30, [..."1234567890"].map((digit) => `Digit${digit}`).join(" ")],
    [40, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"],
    [51, "Semicolon Quote Backquote Comma Period Slash CapsLock"],
    [73, "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock"],
    [84, "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter"],
    [89, [..."1234567890"].map((digit) => `Numpad${digit}`).join(" ")],
    [99, "NumpadDecimal IntlBackslash"],
    // Not Ctrl, Alt or Meta: held as a game's button, they would turn its other keys into shortcuts.
    [225, "ShiftLeft"],
    [229, "ShiftRight"],
  ],
  /** @type {Map<string, number>} */
  numbers: new Map(),
  /** @type {Map<number, string>} */
  labels: new Map(),

  start() {
    for (const [first, names] of this.RUNS) {
      names.split(" ").forEach((name, index) => {
        this.numbers.set(name, first + index);
        const label = name.replace(/^(Key|Digit|Arrow)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
        this.labels.set(first + index, label);
      });
    }
    // Where the browser will not tell the layout, it is learnt key by key.
    navigator.keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((character, name) => this.learn(name, character)),
      () => {},
    );
    addEventListener("keydown", (event) => this.handle(event, true));
    addEventListener("keyup", (event) => this.handle(event, false));
  },

  /**
   * @param {string} name
   * @param {string} character
   */
  learn(name, character) {
    const number = this.numbers.get(name);
    if (number && character.trim() && !name.startsWith("Numpad")) {
      this.labels.set(number, character.toUpperCase());
    }
  },

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} down
   */
  handle(event, down) {
    // Function keys and shortcuts stay the browser's.
    const code = this.numbers.get(event.code);
    const shortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && /^(Key|Digit|Tab)/.test(event.code);
    if (!code || (down && shortcut)) return;
    event.preventDefault();
    Events.add({ type: "key", code, down, repeat: event.repeat });
    if (down && !event.repeat && [...event.key].length === 1) {
      if (!event.shiftKey) this.learn(event.code, event.key);
      Events.add({ type: "text", code: event.key.codePointAt(0) });
    }
  },

  /** @param {number} key */
  label(key) {
    return this.labels.get(key) ?? "";
  },
};
