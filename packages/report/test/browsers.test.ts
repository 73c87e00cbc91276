import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, launch, type Page } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { describeWith } from "../../../test/support.js";
import { renderPage } from "../dist/html/index.js";
import { extentOf, listOf, MARKUP, PAGES, scored, sourceOf } from "./results.js";

const onPath = (...names: string[]) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const [PHONE, DESKTOP, HEIGHT] = [375, 1100, 600];

function suite(options: Parameters<typeof launch>[0]) {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launch(options);
    page = await browser.newPage();
  }, 60_000);
  afterAll(() => browser?.close());

  async function show(source: Promise<string>, width = DESKTOP) {
    await page.setViewport({ width, height: HEIGHT });
    await page.mouse.move(0, 0);
    await page.goto("about:blank");
    await page.setContent(await source);
  }
  const style = (selector: string, property: string) =>
    page.$eval(selector, (element, key) => getComputedStyle(element).getPropertyValue(key), property);
  /** Those that are drawn. */
  const boxes = (selector: string) =>
    page.$$eval(selector, (elements) =>
      elements
        .filter((element) => element.checkVisibility())
        .map((element) => ({ ...element.getBoundingClientRect().toJSON(), text: element.textContent })),
    );
  const inView = ({ top, bottom, left, right }, width: number) =>
    top >= 0 && bottom <= HEIGHT && left >= 0 && right <= width;

  it.each(Object.keys(PAGES))(
    "the %s page keeps text as text, refers to nothing outside, and fits a phone",
    async (name) => {
      await show(PAGES[name](), PHONE);
      expect(await boxes("#injected")).toEqual([]);
      expect(await page.$$eval("script, [src], [href]:not([href^='#'], [href='data:,'])", (all) => all.length)).toBe(0);
      expect(await page.$eval("main", (main) => main.textContent)).toContain(MARKUP);
      expect(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth)).toBe(0);
    },
  );

  it("shades blocks, draws the curve, and lights up a whole chain from one of its words", async () => {
    await show(PAGES.score());
    expect(await style("#r1-1 .prose", "background-color")).not.toBe(await style("#r1-2 .prose", "background-color"));
    const [field, line] = await boxes(".field, .field path");
    expect(Math.abs(line.height / field.height - (0.9 - 0.2))).toBeLessThan(0.15);
    const unlit = await style(".prose u + u", "background-color");
    await page.hover(".prose u");
    expect(await style(".prose u + u", "background-color")).not.toBe(unlit);
  });

  it("pins the weakest of many blocks, within a finger's reach", async () => {
    const text = "Words here.\n\n".repeat(300);
    const blocks = Array.from({ length: 300 }, (_, i) => ({
      start: 13 * i,
      end: 13 * i + 11,
      homogeneity: i === 298 ? 0.2 : 0.9,
      measures: {},
      words: [],
    }));
    await show(renderPage("score", [{ result: scored({ blocks }), text }]), PHONE);
    const [pin] = await boxes(".pin");
    expect(Math.min(pin.width, pin.height)).toBeGreaterThanOrEqual(24);
    expect(pin.right).toBeLessThanOrEqual(PHONE);
    expect(await page.$eval(".pin", (link) => document.querySelector(`${link.hash} .gutter`).textContent)).toBe(
      "line 5970.20",
    );
  });

  it("on a phone, puts a segment's topic above its text, and keeps an overview in view", async () => {
    await show(PAGES.segment(), PHONE);
    const [head, text] = await boxes("#r1-1 header .chip:first-of-type, #r1-1 .prose");
    expect(head.bottom).toBeLessThanOrEqual(text.top);
    const fits = Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`constitutional${i}`, 0.8]));
    await show(renderPage("group", [{ result: listOf(fits) }, { result: listOf(fits) }]), PHONE);
    expect(await page.$eval("#overview .scroll", (list) => list.scrollWidth - list.clientWidth)).toBe(0);
    expect((await boxes("#overview tbody tr"))[0].height).toBeLessThan(HEIGHT / 2);
  });

  it("sets each paragraph in the direction of most of its letters", async () => {
    const text = "שלום is what the judge said.\n\nOK, כך אמר השופט לחבר המושבעים.";
    const offTopic = ["שלום", "judge", "OK", "השופט"].map((word) => ({ ...extentOf(text, word), sentence: 0, fit: 0 }));
    await show(renderPage("score", [{ result: scored({ offTopic }), ...(await sourceOf(text)) }]));
    const [hebrewFirst, english, englishFirst, hebrew] = await boxes(".prose mark");
    expect(hebrewFirst.left).toBeLessThan(english.left);
    expect(englishFirst.left).toBeGreaterThan(hebrew.left);
  });

  it.each([PHONE, DESKTOP])(
    "at %d px a tip is in view, and the keyboard's wins over a resting mouse",
    async (width) => {
      const tokens = Array.from({ length: 60 }, (_, i) => ({
        start: 6 * i,
        end: 6 * i + 4,
        text: "bank",
        lemma: "bank",
        pos: "n",
        sense: `sense-${i}.`,
        gloss: "a lender ".repeat(20),
        confidence: 0.8,
      }));
      await show(renderPage("wsd", [{ result: { id: "", tokens }, text: "bank\n\n".repeat(60) }]), width);
      expect(await boxes(".tip")).toEqual([]);
      await page.evaluate(
        (top) => scrollBy(0, document.querySelectorAll(".sense")[30].getBoundingClientRect().top - top),
        HEIGHT - 25,
      );
      // Firefox scrolls on another thread, and points at the old place until it has drawn the new.
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      await page.mouse.move((await boxes(".sense"))[30].left + 5, HEIGHT - 15, { steps: 2 });
      async function expectTip(sense: string) {
        const tips = await boxes(".tip");
        expect(tips.map((tip) => [tip.text.match(/sense-\d+/)[0], inView(tip, width)])).toEqual([[sense, true]]);
      }
      await expectTip("sense-30");
      await page.mouse.down();
      await page.mouse.up();
      await page.keyboard.press("Tab");
      await expectTip("sense-31");
    },
  );

  it("shows a wide table's intervals on request", async () => {
    await show(PAGES.evaluation());
    const shown = async () => (await boxes(".crowded small")).map(({ text }) => text).join();
    expect(await shown()).not.toContain("p = 0.200");
    await page.click(".crowded input");
    expect(await shown()).toContain("p = 0.200");
  });

  if (options.browser === "chrome")
    it("has a dark side", async () => {
      await show(PAGES.score());
      const light = await style("body", "background-color");
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
      expect(await style("body", "background-color")).not.toBe(light);
    });
}

const [chromium, firefox] = [onPath("chromium", "chromium-browser"), onPath("firefox-esr", "firefox")];

describeWith(chromium !== undefined, "put chromium on the PATH", "in Chromium", () =>
  suite({ browser: "chrome", executablePath: chromium, args: ["--no-sandbox", "--disable-gpu", "--disable-quic"] }),
);
// A second opinion, where it is installed.
if (firefox) describe("in Firefox", () => suite({ browser: "firefox", executablePath: firefox }));
