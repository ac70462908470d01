// Top-Down RPG from the file on disk.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as web from "../support/browser.mjs";

const url = `${web.PAGE_URL}#rpg`;
const span = (values) => Math.max(...values) - Math.min(...values);

async function assertPlayed(page) {
  const { summary, trace } = await web.latestRun(page, "rpg");
  assert.ok(summary.state.invincible);
  assert.ok(span(trace.map((tick) => tick.entities[0].x)) > 8);
  assert.ok(span(trace.map((tick) => tick.entities[0].y)) > 8);
  assert.ok(trace.some((tick) => tick.events.some((event) => event.type === "shot")));
}

test("by keyboard and mouse at a desk", () =>
  web.withPage({ url, viewport: { width: 1280, height: 720 } }, async (page) => {
    await web.keepPicture(page, "rpg-title-1280x720");
    await page.mouse.click(1095, 258);
    await web.frames(page);
    await page.mouse.click(1160, 478);
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "Space"]) {
      await page.keyboard.down(key);
      await web.pass(page, 0.5);
      await page.keyboard.up(key);
    }
    await web.keepPicture(page, "rpg-1280x720");
    await web.press(page, "Escape", "ArrowUp", "Enter");
    await assertPlayed(page);
  }));

test("by its D-pad and action button on a phone", () =>
  web.withPage(
    { url, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    async (page) => {
      const touch = await web.fingers(page);
      const places = { invincible: [30, 467], start: [290, 545], pause: [368, 22] };
      const controls = [
        [47, 747],
        [97, 697],
        [147, 747],
        [97, 797],
        [316, 747],
      ];
      for (const [x, y] of [places.invincible, places.start, ...controls]) {
        await touch("touchStart", [1, x, y]);
        await web.pass(page, 0.5);
        await touch("touchEnd");
      }
      await web.keepPicture(page, "rpg-390x844");
      await page.touchscreen.tap(...places.pause);
      await web.frames(page);
      await page.touchscreen.tap(195, 510);
      await assertPlayed(page);
    },
  ));
