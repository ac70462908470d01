// How long the page takes from being opened, from disk, to the launcher's first frame.

import { statSync } from "node:fs";
import { PAGE_PATH, PAGE_URL, launch } from "../tests/support/browser.mjs";

const RUNS = 9;

// The peer: a page that only starts WebGL 2 and clears it, which is the browser's own share.
const BARE_PAGE = `data:text/html,<canvas></canvas><script>
  const gl = document.querySelector("canvas").getContext("webgl2");
  requestAnimationFrame(() => { gl.clear(gl.COLOR_BUFFER_BIT); performance.mark("ready"); });
</script>`;

/** A new browser each time, so that nothing is cached. The frame counts once it has been shown. */
async function timeToReady(url) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(() => {
    window.shown = new Promise((resolve) => {
      new PerformanceObserver(() => {
        const gl = document.querySelector("canvas").getContext("webgl2");
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        resolve(performance.now());
      }).observe({ type: "mark" });
    });
  });
  await page.waitForTimeout(1000);
  await page.goto(url);
  const time = await page.evaluate("shown");
  await browser.close();
  return time;
}

const ours = [];
const bare = [];
for (let run = 0; run < RUNS; run++) {
  ours.push(await timeToReady(PAGE_URL));
  bare.push(await timeToReady(BARE_PAGE));
}
const median = (times) => times.sort((a, b) => a - b)[(RUNS - 1) / 2];
const print = (what, value, rest) =>
  console.log(`${what.padEnd(58)} ${value.toFixed(3).padStart(10)} ${rest}`);
print("the page's size", statSync(PAGE_PATH).size / 2 ** 20, "MiB");
print("a bare WebGL 2 page is ready", median(bare), "ms");
print(
  "the launcher is ready",
  median(ours),
  `ms (target: 1000) ${median(ours) <= 1000 ? "met" : "MISSED"}`,
);
