// The Loot Lab from the file on disk.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as web from "../support/browser.mjs";

async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.mouse.click(945, 694)]);
  assert.equal(download.suggestedFilename(), "tuning.ini");
  return download.path();
}

test("a changed bounce is downloaded with its comment, and is there after a reload", () =>
  web.withPage(
    { url: `${web.PAGE_URL}#lootlab`, viewport: { width: 1280, height: 720 } },
    async (page) => {
      await page.mouse.click(1082, 350);
      await web.pass(page, 0.3);
      await web.keepPicture(page, "lootlab-1280x720");
      const file = await save(page);
      assert.match(readFileSync(file, "utf8"), /^bounces = 5 +; rebounds/m);
      const trace = web.desktop("sim", "lootlab", "--tuning", file, "--ticks", "400", "--trace");
      assert.equal(trace.at(-2).entities.find((entity) => entity.kind === "treasure").bounces, 5);

      await page.reload();
      await web.untilReady(page);
      assert.ok(readFileSync(await save(page)).equals(readFileSync(file)));
    },
  ));
