// Cosmic Horizon from the file on disk, by keyboard at a desk and by touch on a phone.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as web from "../support/browser.mjs";

const GOLD = [255, 225, 74];

// Headless Chromium has no voices and no speakers, so the page's calls to both are noted.
function listen() {
  window.heard = { said: [], peak: 0 };
  // To the browser even the test's own scripts are gestures, so the page is left to its events.
  Object.defineProperty(navigator, "userActivation", { value: undefined });
  const voices = [
    { lang: "en-US", localService: false, default: true },
    { lang: "en-GB", localService: true },
  ];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => window.heard.said.push([utterance.lang, utterance.text]);
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.heard.peak = Math.max(window.heard.peak, ...this.buffer.getChannelData(0));
    start.call(this, when);
  };
}

const heights = (trace) => trace.map((tick) => tick.entities[0].y);
const shots = (trace) => trace.filter((tick) => tick.events.some((event) => event.by === "player"));

test("by keyboard, to the spoken score, and the high score is there after a reload", () =>
  web.withPage({ viewport: { width: 1280, height: 720 }, prepare: listen }, async (page) => {
    const bestOnTitle = { x: 540, y: 310, width: 200, height: 36 };
    assert.equal(await page.evaluate("heard.peak"), 0);
    await web.press(page, "Enter");
    await page.waitForFunction(() => window.heard.peak > 0.02);
    assert.equal(await web.countPixels(page, GOLD, bestOnTitle), 0);
    await web.press(page, "Enter");

    await page.keyboard.down("Space");
    await page.keyboard.down("ArrowUp");
    await web.pass(page, 0.4);
    await page.keyboard.up("ArrowUp");
    await web.pass(page, 5);
    await web.keepPicture(page, "cosmic-1280x720");
    await page.keyboard.up("Space");
    const [{ score }] = await web.storedScores(page, "cosmic");
    await web.pass(page, 2);
    await web.press(page, "w", "e", "b", "Enter");
    const heard = await page.evaluate("heard");
    assert.deepEqual(heard.said, [["en-GB", `Game over. Your final score is ${score}.`]]);
    assert.ok(heard.peak < 1);

    const { summary, trace } = await web.latestRun(page, "cosmic");
    assert.equal(summary.score, score);
    assert.ok(Math.min(...heights(trace)) < 150 && shots(trace).length > 10);

    await web.press(page, "ArrowRight", "ArrowRight", "Enter");
    await web.press(page, "Shift+Tab", "Shift+Tab", "Shift+Tab");
    const [download] = await Promise.all([page.waitForEvent("download"), web.press(page, "Enter")]);
    await download.saveAs(join(web.scratch, "saved.replay"));
    assert.deepEqual(web.desktop("replay", join(web.scratch, "saved.replay"), "--verify"), [
      summary,
    ]);

    await page.reload();
    await web.untilReady(page);
    await web.keepPicture(page, "launcher-1280x720");
    await web.press(page, "Enter");
    assert.ok((await web.countPixels(page, GOLD, bestOnTitle)) > 50);
    assert.equal((await web.storedScores(page, "cosmic"))[0].initials, "WEB");
  }));

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

test("by touch, upright and sideways, and the high score is there after a reload", () =>
  web.withPage({ ...PHONE, url: `${web.PAGE_URL}#cosmic` }, async (page) => {
    const bestOnTitle = { x: 120, y: 330, width: 150, height: 30 };
    const touch = await web.fingers(page);
    assert.equal(await page.evaluate("document.querySelector('canvas').width"), 780);
    assert.equal(await web.countPixels(page, GOLD, bestOnTitle), 0);
    await page.touchscreen.tap(195, 400);
    await web.frames(page);

    // A drag of 39 px is 80 units of the field. Then one finger steers and another fires.
    await touch("touchStart", [1, 200, 560]);
    await touch("touchMove", [1, 200, 521]);
    await web.pass(page, 0.6);
    await touch("touchEnd");
    await touch("touchStart", [2, 97, 810]);
    await touch("touchStart", [2, 97, 810], [3, 316, 747]);
    await web.pass(page, 4);
    await web.keepPicture(page, "cosmic-390x844");
    await page.setViewportSize({ width: 844, height: 390 });
    await web.pass(page, 0.5);
    await web.keepPicture(page, "cosmic-844x390");
    await touch("touchEnd");
    await touch("touchStart", [4, 400, 300]);
    await touch("touchMove", [4, 400, 200]);
    await touch("touchEnd");
    await page.setViewportSize(PHONE.viewport);

    await web.storedScores(page, "cosmic");
    await web.pass(page, 2);
    await page.touchscreen.tap(140, 265);
    await web.frames(page);
    await web.keepPicture(page, "game-over-390x844");
    const { trace } = await web.latestRun(page, "cosmic");
    assert.ok(Math.abs(Math.min(...heights(trace)) - 120) < 1);
    assert.ok(shots(trace).filter((tick) => tick.entities[0].y > 380).length > 5);

    await page.reload();
    await web.untilReady(page);
    await web.keepPicture(page, "title-390x844");
    assert.ok((await web.countPixels(page, GOLD, bestOnTitle)) > 30);
    // One tap turned one letter once.
    assert.equal((await web.storedScores(page, "cosmic"))[0].initials, "BAA");
  }));
