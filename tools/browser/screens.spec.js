// Phones, touch, and what fits on a screen.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { CAT_DOG, COLD_WARM, PHONE, button, giveUp, open, result, settled, textbox } from "./player.js";

const WIDE_PICTURE = "#solver?from=young&to=grave&rule=change2&vocabulary=all";

const key = (page, name) => page.getByRole("group", { name: "Keyboard" }).getByRole("button", { name, exact: true });

async function tapIn(page, word) {
  for (const name of [...word.toUpperCase(), "Enter"]) await key(page, name).tap();
  await settled(page);
}

async function expectLegiblePicture(page) {
  const picture = page.locator(".picture svg");
  await expect(picture).toBeVisible();
  const { x, width } = await picture.boundingBox();
  expect(x).toBeGreaterThanOrEqual(0);
  expect(x + width).toBeLessThanOrEqual(page.viewportSize().width);
  const fontSize = await picture
    .locator(".word text")
    .first()
    .evaluate((text) => {
      return parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    });
  expect(fontSize).toBeGreaterThanOrEqual(13);
  return width;
}

test("a wide picture uses a desktop's width", async ({ page }) => {
  await page.goto(WIDE_PICTURE);
  expect(await expectLegiblePicture(page)).toBeGreaterThan(page.viewportSize().width * 0.6);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a long round is played on the page's keyboard, and its result is on the screen", async ({ page }) => {
    await open(page, CAT_DOG);
    await expect(textbox(page, "Stroke 1")).toHaveAttribute("inputmode", "none");
    await key(page, "X").tap();
    await key(page, "Delete").tap();
    for (const word of ["bat", "hat", "mat", "rat", "rot", "hot", "cot", "dot"]) await tapIn(page, word);
    const [entry, dock] = [await textbox(page, "Stroke 9").boundingBox(), await page.locator("#dock").boundingBox()];
    expect(entry.y + entry.height).toBeLessThanOrEqual(dock.y);
    await tapIn(page, "dog");
    await expect(page.getByRole("heading", { name: "+6" })).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Share")).toBeInViewport({ ratio: 1 });
  });

  test("a tap on a tile and one letter make a word, and a second letter starts a whole one", async ({ page }) => {
    const tapTile = async (place) => {
      const { x, y } = await page.locator(".entry .tile").nth(place).boundingBox();
      await page.touchscreen.tap(x + 10, y + 10);
    };
    await open(page, CAT_DOG);
    await tapTile(1);
    await tapIn(page, "o");
    await tapTile(2);
    await tapIn(page, "dot");
    await tapTile(2);
    await tapIn(page, "g");
    await expect(result(page)).toContainText("par (3 strokes, par 3)");
  });

  test("one letter on a tapped tile is played by Enter, and not by a tap elsewhere", async ({ page }) => {
    await open(page, COLD_WARM);
    const { x, y } = await page.locator(".entry .tile").first().boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    await key(page, "B").tap();
    await textbox(page, "Rung 4").tap();
    await expect(textbox(page, "Rung 2")).toHaveValue("bold");
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("saved")))).toEqual([]);
    await button(page, "Play this word").tap();
    await expect(page.locator("#stage .changed")).toHaveText("B");
  });

  test("the keyboard has the list's own letters, unless they are too many", async ({ page, withWords }) => {
    await open(page, `${await withWords("кот кит кол")}#ladder?top=кит&bottom=кол&rungs=3`);
    await expect(page.locator("#keyboard button")).toHaveCount(7);
    await tapIn(page, "кот");
    await expect(result(page)).toContainText("Solved!");

    const characters = Array.from({ length: 60 }, (_, number) => String.fromCodePoint(0x4e00 + number));
    await open(page, await withWords(`中国 中文 英文 ${characters.join(" ")}`));
    await expect(page.locator("#keyboard")).toBeHidden();
    await expect(textbox(page, "Rung 2")).toHaveAttribute("inputmode", "text");
  });

  test("every target has 44 pixels, but that ten keys share the width", async ({ page }) => {
    const small = () =>
      page.locator("button, main a, nav a, dialog a, input, select").evaluateAll((targets) => {
        const isSmall = (target) => {
          const { width, height } = target.getBoundingClientRect();
          return height < 43.9 || width < (target.closest("#keyboard") ? 34 : 43.9);
        };
        return targets
          .filter((target) => target.checkVisibility() && isSmall(target))
          .map((target) => target.outerHTML);
      });
    await open(page, CAT_DOG);
    await button(page, "Words that can come next").tap();
    expect(await small()).toEqual([]);
    for (const name of ["New", "Past", "Settings"]) {
      await button(page, name).tap();
      expect(await small()).toEqual([]);
      await button(page, "Close").tap();
    }
    await page.goto(COLD_WARM);
    await expect(textbox(page, "Rung 2")).toBeVisible();
    expect(await small()).toEqual([]);
  });

  test("long words and wide pictures fit", async ({ page, withWords }) => {
    const overflow = () =>
      page.locator(".tile, main button").evaluateAll((elements) => {
        const boxes = elements.map((element) => element.getBoundingClientRect());
        return boxes.filter(({ left, right }) => left < 0 || right > 360).length;
      });
    await page.goto(WIDE_PICTURE);
    await expectLegiblePicture(page);
    await open(page, await withWords("desproporcionado desproporcionada desproporcionaba"));
    expect(await overflow()).toBe(0);
    await giveUp(page);
    expect(await overflow()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

  test("the keyboard and the rung are both on the screen, and a key does not move the page", async ({ page }) => {
    await open(page, CAT_DOG);
    for (const word of ["bat", "hat", "mat", "rat"]) await tapIn(page, word);
    const position = await page.evaluate(() => scrollY);
    for (const name of "COT") {
      await key(page, name).tap();
      expect(await page.evaluate(() => scrollY)).toBe(position);
    }
    await expect(page.locator("#keyboard")).toBeInViewport({ ratio: 1 });
    await expect(textbox(page, "Stroke 5")).toBeInViewport({ ratio: 1 });
  });

  test("Help opens at the rule", async ({ page }) => {
    await open(page, CAT_DOG);
    await button(page, "How to play").tap();
    await expect(page.getByText("Get from one word to another")).toBeInViewport({ ratio: 1 });
  });
});

test("the games need nothing that Safari 16, Firefox 115 or Chrome 109 lacks", async ({ page }) => {
  await page.addInitScript(() => {
    delete Intl.Segmenter;
    delete URLSearchParams.prototype.size;
    for (const name of Object.keys(Element.prototype)) if (name.startsWith("aria")) delete Element.prototype[name];
  });
  await open(page, "#golf");
  await page.goto(CAT_DOG);
  await expect(page.locator(".goal")).toContainText("Turn cat into dog");
  await page.keyboard.type("co\u0331t");
  await expect(page.locator(".entry .tile")).toHaveCount(3);
  await expect(textbox(page, "Stroke 1")).toBeFocused();
});

test("an older browser is told what it needs", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto("");
  await expect(page.getByText("They need Safari 16, Firefox 115, Chrome 109 or later")).toBeVisible();
});
