// Dungeon from the file on disk.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as web from "../support/browser.mjs";

const url = `${web.PAGE_URL}#dungeon`;
const span = (values) => Math.max(...values) - Math.min(...values);

async function assertPlayed(page) {
  const { summary, trace } = await web.latestRun(page, "dungeon");
  const heroes = trace.map((tick) => tick.entities[0]).filter((hero) => hero.y !== 0);
  assert.equal(summary.state.place, "cellars");
  assert.ok(span(heroes.map((hero) => hero.y)) > 1);
  assert.ok(span(heroes.map((hero) => hero.facing)) > 5);
  assert.ok(trace.some((tick) => tick.events.some((event) => event.item === "sword")));
  return summary;
}

test("by keys and a locked mouse, through a lost context and a reload", () =>
  web.withPage({ url }, async (page) => {
    await web.press(page, "Enter", "Z", "o", "e", ...Array(9).fill("Enter"));
    await page.waitForFunction(() => document.pointerLockElement);
    await page.keyboard.down("w");
    await web.pass(page, 0.6);
    await page.keyboard.up("w");
    await page.mouse.move(300, 190);
    await page.mouse.move(400, 190, { steps: 4 });
    await web.press(page, "Space");
    await web.pass(page, 0.5);

    await page.evaluate(async () => {
      const canvas = document.querySelector("canvas");
      const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      control.loseContext();
      await new Promise((done) => setTimeout(done, 100));
      control.restoreContext();
      await new Promise((done) => canvas.addEventListener("webglcontextrestored", done));
    });
    await web.frames(page);
    await web.press(page, "Enter", "k");
    assert.ok((await web.countPixels(page, [150, 80, 50])) > 5000, "the cellar is back");
    await web.keepPicture(page, "dungeon-640x380");

    await page.reload();
    await web.untilReady(page);
    await web.press(page, "Enter");
    await page.keyboard.down("s");
    await page.keyboard.down("ArrowLeft");
    await web.pass(page, 0.6);
    await page.keyboard.up("s");
    await page.keyboard.up("ArrowLeft");
    await web.press(page, "Space");
    await web.pass(page, 0.5);
    await web.press(page, "p", "ArrowUp", "Enter");
    assert.equal((await assertPlayed(page)).state.name, "Zoe");
  }));

test("a tab that is hidden and never heard from again has saved how far the hero got", () =>
  web.withPage({ url }, async (page) => {
    const saved = async () => {
      const text = await page.evaluate(() => localStorage["quarters/saves/dungeon-auto-1.dat"]);
      const file = join(web.scratch, "auto.save");
      writeFileSync(file, Buffer.from(text, "base64"));
      return web.desktop("sim", "dungeon", "--load", file, "--ticks", "1", "--trace")[0]
        .entities[0];
    };
    await web.press(page, "Enter", "Z", ...Array(9).fill("Enter"));
    await page.waitForFunction(() => document.pointerLockElement);
    const entrance = await saved();
    await page.keyboard.down("w");
    await web.pass(page, 0.6);
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.ok(Math.abs((await saved()).y - entrance.y) > 1);
  }));

test("by fingers alone on a phone", () =>
  web.withPage(
    { url, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    async (page) => {
      const tap = async (x, y) => {
        await page.touchscreen.tap(x, y);
        await web.frames(page);
      };
      // Co-op only says, in two lines over a Back button, that it needs the desktop program.
      const note = { x: 30, y: 388, width: 330, height: 40 };
      const letters = () => web.countPixels(page, [240, 225, 195], note);
      await tap(290, 707);
      assert.ok((await letters()) > 200);
      await web.keepPicture(page, "dungeon-co-op");
      await tap(195, 463);
      assert.ok((await letters()) < 50);

      const pages = Array(3).fill([310, 800]);
      for (const place of [[100, 707], [195, 566], ...pages, [100, 665], ...pages, [290, 665]]) {
        await tap(...place);
      }
      const touch = await web.fingers(page);
      await touch("touchStart", [1, 80, 740], [2, 150, 300]);
      await touch("touchMove", [1, 80, 690], [2, 190, 300]);
      await touch("touchMove", [1, 80, 690], [2, 230, 300]);
      await web.pass(page, 0.6);
      await touch("touchEnd");
      await tap(330, 780);
      await web.pass(page, 0.5);
      await web.keepPicture(page, "dungeon-390x844");
      await tap(358, 63);
      await tap(195, 557);
      await assertPlayed(page);
    },
  ));
