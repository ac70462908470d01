// The built page in real Chromium, and ways to see what it shows and stores.
/* global Files */

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PAGE_PATH = resolve("build/web/quarters.html");
export const PAGE_URL = pathToFileURL(PAGE_PATH).href;

export const scratch = mkdtempSync(join(tmpdir(), "quarters-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function launch() {
  return chromium.launch({
    executablePath: execSync("command -v chromium || command -v chromium-browser")
      .toString()
      .trim(),
    args: ["--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
  });
}

/** Runs the desktop program, and returns the JSON lines that it prints. */
export function desktop(...words) {
  const output = execFileSync(process.argv[2], words, { maxBuffer: 2 ** 28, encoding: "utf8" });
  return output.split("\n").filter(Boolean).map(JSON.parse);
}

/** Runs `body` with the page in a new profile. Any console error or request is a failure. */
export async function withPage({ url = PAGE_URL, prepare, ready = true, ...options }, body) {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 380 }, ...options });
    const fault = new Promise((_, reject) => {
      page.on("pageerror", reject);
      page.on("console", (line) => line.type() === "error" && reject(new Error(line.text())));
      page.on("request", (request) => {
        if (!request.isNavigationRequest()) reject(new Error(`asked for ${request.url()}`));
      });
    });
    const visit = async () => {
      if (prepare) await page.addInitScript(prepare);
      await page.goto(url);
      if (ready) await untilReady(page);
      await body(page);
    };
    await Promise.race([fault, visit()]);
  } finally {
    await browser.close();
  }
}

export async function untilReady(page) {
  await page.waitForFunction(() => performance.getEntriesByName("ready").length > 0);
  await frames(page);
}

/** Waits for the page's own frames, however slowly they are drawn. */
export function frames(page, count = 6) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** Lets this much of the game's time pass: a slow frame counts for no more than the game allows. */
export function pass(page, seconds) {
  return page.evaluate(async (left) => {
    for (let last = performance.now(); left > 0; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      left -= Math.min((performance.now() - last) / 1000, 0.15);
    }
  }, seconds);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page);
  }
}

/** Sets the fingers that are down, each as [id, x, y]. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...points) => {
    const touchPoints = points.map(([id, x, y]) => ({ id, x, y }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page, 2);
  };
}

/** How many pixels of a real screenshot are near this colour. */
export async function countPixels(page, colour, clip) {
  const picture = await page.screenshot({ clip, scale: "css" });
  return page.evaluate(
    async ([base64, wanted]) => {
      const bitmap = await createImageBitmap(new Blob([Files.decode(base64)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        count += wanted.every((value, channel) => Math.abs(data[i + channel] - value) < 50);
      }
      return count;
    },
    [picture.toString("base64"), colour],
  );
}

export async function isStill(page) {
  await frames(page, 10);
  const before = await page.screenshot();
  await pass(page, 0.4);
  return before.equals(await page.screenshot());
}

/** Waits for a score table, and has the desktop program read it. */
export async function storedScores(page, game) {
  const name = `scores-${game}.dat`;
  const text = await page.waitForFunction((key) => localStorage.getItem(key), `quarters/${name}`, {
    timeout: 300_000,
  });
  writeFileSync(join(scratch, name), Buffer.from(await text.jsonValue(), "base64"));
  return desktop("scores", game, "--data-dir", scratch);
}

/** Has the desktop program verify the latest run, and returns its trace and summary. */
export async function latestRun(page, game) {
  const text = await page.evaluate(async (name) => {
    for (;;) {
      const data = await Files.inDatabase("readonly", (store) => store.get(name));
      if (data) return Files.encode(data);
    }
  }, `replays/${game}-latest.replay`);
  writeFileSync(join(scratch, "latest.replay"), Buffer.from(text, "base64"));
  const trace = desktop("replay", join(scratch, "latest.replay"), "--verify", "--trace");
  return { summary: trace.pop(), trace };
}

/** Keeps a screenshot for people to look at. */
export function keepPicture(page, name) {
  return page.screenshot({ path: `build/web/screenshots/${name}.png`, scale: "css" });
}
