// What the page does for every game. Cosmic Horizon stands in for them.
/* global Files */

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import * as web from "../support/browser.mjs";

const COSMIC = { url: `${web.PAGE_URL}#cosmic` };
const NOTICE = [[215, 190, 75], { x: 100, y: 0, width: 440, height: 12 }];
const giveUp = (page) => web.press(page, "ArrowUp", "Enter");

test("the file is under 16 MiB", () => {
  assert.ok(statSync(web.PAGE_PATH).size < 16 * 2 ** 20);
});

test("from a slow host the bar moves, and the page is the only request", async () => {
  const file = readFileSync(web.PAGE_PATH);
  const asked = [];
  let finish;
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "content-type": "text/html" });
    response.write(file.subarray(0, file.length / 2));
    finish = () => response.end(file.subarray(file.length / 2));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  await web
    .withPage({ url: "about:blank", ready: false }, async (page) => {
      await page.goto(`http://127.0.0.1:${server.address().port}/#nonsense`, {
        waitUntil: "commit",
      });
      await page.waitForFunction(() => document.querySelector("progress")?.value > 0.3);
      assert.ok(await page.isVisible("progress"));
      assert.ok((await page.evaluate("document.querySelector('progress').value")) < 0.6);
      finish();
      await web.untilReady(page);
      assert.ok(!(await page.isVisible("progress")));
    })
    .finally(() => server.close());
  assert.deepEqual(asked, ["/"]);
});

test("without WebGL 2 it says so", () =>
  web.withPage(
    { ready: false, prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) },
    async (page) => assert.match(await page.innerText("[role=status]"), /needs WebGL 2/),
  ));

test("arrows and space are kept from the page, and shortcuts are not", () =>
  web.withPage(COSMIC, async (page) => {
    await page.evaluate(() => {
      window.kept = {};
      addEventListener("keydown", (event) => (window.kept[event.code] = event.defaultPrevented));
    });
    await web.press(page, "ArrowDown", "Space", "F9", "Control+KeyK");
    const { ArrowDown, Space, F9, KeyK } = await page.evaluate("kept");
    assert.deepEqual([ArrowDown, Space, F9, KeyK], [true, true, false, false]);
  }));

test("a hidden tab comes back paused, with no ticks to catch up", () =>
  web.withPage(COSMIC, async (page) => {
    await web.press(page, "Enter");
    // Headless tabs are never hidden, so this does what hiding does: it tells, and stops the frames.
    await page.evaluate(() => {
      for (const hidden of [true, false]) {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        for (const end = performance.now() + 3000; hidden && performance.now() < end;);
      }
    });
    assert.ok(await web.isStill(page));
    await web.press(page, "Enter", "Escape");
    await giveUp(page);
    assert.ok((await web.latestRun(page, "cosmic")).summary.ticks < 150);
  }));

test("leaving the page gives up the run, and keeps its replay", () =>
  web.withPage(COSMIC, async (page) => {
    await web.press(page, "Enter");
    await web.pass(page, 0.5);
    await page.reload();
    await web.untilReady(page);
    const names = await page.evaluate(() =>
      Files.inDatabase("readonly", (store) => store.getAllKeys()),
    );
    assert.match(names.join(), /^replays\/cosmic-run-/);
  }));

test("a click locks the pointer, and losing the lock opens the menu", () =>
  web.withPage({ ...COSMIC, viewport: { width: 1024, height: 400 } }, async (page) => {
    await web.press(page, "Enter");
    await page.mouse.click(500, 250);
    await page.waitForFunction(() => document.pointerLockElement);
    assert.ok(!(await web.isStill(page)));
    await page.evaluate(() => document.exitPointerLock());
    assert.ok(await web.isStill(page));
  }));

test("a lost context is restored, with the same picture", () =>
  web.withPage(COSMIC, async (page) => {
    await web.press(page, "Enter", "Escape");
    const before = await page.screenshot();
    await page.evaluate(async () => {
      const canvas = document.querySelector("canvas");
      const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      control.loseContext();
      await new Promise((resolve) => setTimeout(resolve, 300));
      control.restoreContext();
      await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
    });
    await web.frames(page);
    assert.ok(before.equals(await page.screenshot()));
    await web.press(page, "Enter");
    assert.ok(!(await web.isStill(page)));
  }));

test("the options switch to full screen, and are stored at once", () =>
  web.withPage(COSMIC, async (page) => {
    await web.press(page, "ArrowDown", "Enter", "ArrowRight", "ArrowDown", "Enter");
    await page.waitForFunction(() => document.fullscreenElement);
    assert.ok(await page.evaluate("localStorage.getItem('quarters/settings.dat')"));
  }));

test("blocked storage gives a message, and play goes on", () => {
  const prepare = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  };
  return web.withPage({ ...COSMIC, prepare }, async (page) => {
    assert.ok((await web.countPixels(page, ...NOTICE)) > 300);
    await web.press(page, "Enter");
    assert.ok(!(await web.isStill(page)));
    await web.press(page, "Escape");
    await giveUp(page);
  });
});

test("full storage gives a message", () =>
  web.withPage(COSMIC, async (page) => {
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(key++, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    assert.equal(await web.countPixels(page, ...NOTICE), 0);
    await web.press(page, "ArrowDown", "Enter", "ArrowDown", "ArrowLeft");
    assert.ok((await web.countPixels(page, ...NOTICE)) > 300);
  }));

test("a pad plays, and pauses the game when it drops out", () => {
  const prepare = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { index: 0, connected: true, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad, null];
  };
  return web.withPage({ ...COSMIC, prepare }, async (page) => {
    for (const step of [
      "buttons[0].pressed = true",
      "buttons[0].pressed = false",
      "axes[1] = 1",
      "buttons[7].value = 1",
    ]) {
      await page.evaluate(`pad.${step}`);
      await web.pass(page, 0.5);
    }
    await page.evaluate("pad.connected = false");
    assert.ok(await web.isStill(page));
    await giveUp(page);
    const { trace } = await web.latestRun(page, "cosmic");
    assert.ok(trace.at(-1).entities[0].y > 350);
    assert.ok(trace.at(-1).entities.some((entity) => entity.kind === "player_shot"));
  });
});

test("a replay from the desktop opens and downloads unchanged, and a broken one is refused", () =>
  web.withPage({}, async (page) => {
    const file = join(web.scratch, "desktop.replay");
    web.desktop("sim", "cosmic", "--bot", "--ticks", "900", "--record", file);
    writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, 200));
    // Playwright starts to intercept only some time after the first listener is added.
    page.on("filechooser", () => {});
    const pick = async (path) => {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        web.press(page, "Enter"),
      ]);
      await chooser.setFiles(path);
      await web.pass(page, 0.5);
    };
    await web.press(page, "Shift+Tab", "Shift+Tab", "Enter");
    await web.pass(page, 0.5);
    await web.press(page, "Shift+Tab", "Shift+Tab");
    await pick(`${file}.cut`);
    assert.ok((await web.countPixels(page, ...NOTICE)) > 300);
    await pick(file);
    await web.press(page, "Shift+Tab", "Shift+Tab", "Shift+Tab");
    const [download] = await Promise.all([page.waitForEvent("download"), web.press(page, "Enter")]);
    assert.ok(readFileSync(await download.path()).equals(readFileSync(file)));
  }));

test("a replay that an earlier page stored is listed, watched and deleted", () =>
  web.withPage({}, async (page) => {
    const file = readFileSync("tests/run/unmarked.replay");
    await page.evaluate(
      `Files.inDatabase("readwrite", (store) =>
        store.put(Files.decode("${file.toString("base64")}"), "replays/cosmic-best.replay"))`,
    );
    await web.press(page, "Shift+Tab", "Shift+Tab", "Enter");
    await web.pass(page, 0.5);
    await web.press(page, "Enter");
    await web.pass(page, 0.5);
    await web.press(page, "Shift+Tab", "Shift+Tab", "Shift+Tab");
    const [download] = await Promise.all([page.waitForEvent("download"), web.press(page, "Enter")]);
    assert.ok(readFileSync(await download.path()).equals(file));

    await web.press(page, "Escape");
    await web.press(page, "ArrowRight", "Enter", "ArrowRight", "Enter");
    await web.pass(page, 0.5);
    assert.equal(await page.evaluate(`Files.inDatabase("readonly", (store) => store.count())`), 0);
  }));
