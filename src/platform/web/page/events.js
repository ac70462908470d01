/* exported Events */

/**
 * A PlatformEvent of platform.h, by the names in window.c.
 * @typedef {object} PlatformEvent
 * @property {"quit" | "focus lost" | "focus gained" | "hidden" | "exposed" | "context restored" |
 *   "full screen" | "pointer freed" | "pointer refused" | "key" | "text" | "mouse button" |
 *   "mouse move" | "wheel" | "finger" | "finger move" | "pad" | "pad button" | "pad axis"} type
 * @property {number} [device]
 * @property {number} [code]
 * @property {boolean} [down]
 * @property {boolean} [repeat]
 * @property {number} [value]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [across]
 * @property {number} [downwards]
 */

/** What has happened since the last frame. */
const Events = {
  /** @type {PlatformEvent[]} */
  queue: [],

  /** @param {PlatformEvent} event */
  add(event) {
    this.queue.push(event);
  },

  next() {
    return this.queue.shift();
  },
};
