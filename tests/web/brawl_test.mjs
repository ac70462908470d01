// Fantasy Brawl from the file on disk.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as web from "../support/browser.mjs";

const url = `${web.PAGE_URL}#brawl`;
const span = (values) => Math.max(...values) - Math.min(...values);

async function assertPlayed(page, seat) {
  const { summary, trace } = await web.latestRun(page, "brawl");
  const yard = trace.filter((tick) => tick.state.round === 0);
  assert.equal(summary.state.round, 1);
  assert.ok(span(yard.map((tick) => tick.entities[seat - 1].y)) > 20);
  assert.ok(yard.some((tick) => tick.events.some((event) => event.type === "hit")));
}

test("by keys and a pad, which rumbles when it is hit", () => {
  const prepare = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const vibrationActuator = { playEffect: async () => (window.hasRumbled = true) };
    window.pad = { index: 0, connected: true, axes: [0, 0, 0, 0], buttons, vibrationActuator };
    navigator.getGamepads = () => [window.pad];
  };
  return web.withPage({ url, prepare, viewport: { width: 1024, height: 576 } }, async (page) => {
    const push = async (control, on, off) => {
      for (const value of [on, off]) {
        await page.evaluate(`pad.${control} = ${value}`);
        await web.pass(page, 0.3);
      }
    };
    await web.press(page, "Enter");
    await push("buttons[0].pressed", true, false);
    await web.press(page, "Space");
    await page.waitForFunction("window.hasRumbled");
    await push("axes[1]", 1, 0);
    await web.keepPicture(page, "brawl-yard-1024x576");
    await push("buttons[3].pressed", true, false);
    await web.press(page, "Enter");
    await web.keepPicture(page, "brawl-1024x576");
    await web.press(page, "Escape", "ArrowUp", "Enter");
    await assertPlayed(page, 2);
  });
});

test("by its stick and buttons on a phone", () =>
  web.withPage(
    { url, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    async (page) => {
      const touch = await web.fingers(page);
      const places = { play: [195, 384], attack: [328, 782], down: [80, 780], ready: [100, 605] };
      await web.keepPicture(page, "brawl-title-390x844");
      for (const [name, [x, y]] of Object.entries(places)) {
        await touch("touchStart", [1, x, y]);
        await web.pass(page, 0.4);
        await touch("touchEnd");
        await web.pass(page, 0.4);
        await web.keepPicture(page, `brawl-${name}-390x844`);
      }
      await web.press(page, "Escape", "ArrowUp", "Enter");
      await assertPlayed(page, 1);
    },
  ));
