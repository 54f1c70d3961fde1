// axe-core finds nothing in any view, dialog or theme.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import {
  CAT_DOG,
  COLD_WARM,
  PHONE,
  button,
  denyClipboard,
  enter,
  giveUp,
  open,
  play,
  settled,
  status,
  textbox,
} from "./player.js";

async function expectNoViolations(page) {
  await settled(page);
  // The page has no frames, so axe need not open a second tab to gather their results.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

const SCREENS = {
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", ...PHONE },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use(screen);
    test.slow();

    test("the games", async ({ page }) => {
      await open(page, COLD_WARM);
      await play(page, "cord cxrd");
      await button(page, "Words for rung 4").click();
      await expectNoViolations(page);
      await giveUp(page);
      await expectNoViolations(page);
      await page.goto("#clues?date=2026-01-05");
      await expect(textbox(page, "Rung 2")).toBeVisible();
      await expectNoViolations(page);
      await page.goto("#shuffle?date=2026-01-05");
      await button(page, "Move rung 2 down").click();
      await button(page, "Hint").click();
      await expectNoViolations(page);
      await page.goto(CAT_DOG);
      await button(page, "Hint").click();
      await expectNoViolations(page);
      await play(page, "bat bag bog dog");
      await button(page, "Share").click();
      await expect(status(page)).toContainText("copied");
      await expectNoViolations(page);
      await page.goto("#golf?from=cat");
      await expectNoViolations(page);
    });

    test("the dialogs", async ({ page }) => {
      await open(page, "#ladder");
      await giveUp(page);
      await page.goto(COLD_WARM);
      await button(page, "Hint").click();
      for (const opener of ["How to play", "Statistics", "Settings", "New", "Past", "Give up"]) {
        await button(page, opener).click();
        await expectNoViolations(page);
        await page.keyboard.press("Escape");
      }
    });

    test("the warnings", async ({ page, faults }) => {
      await denyClipboard(page);
      faults.fail("about");
      await page.goto(COLD_WARM);
      await expect(button(page, "Try again")).toBeVisible();
      await expectNoViolations(page);
      faults.clear();
      await button(page, "Try again").click();
      for (const [rung, word] of [[2, "bold"], [4, "ward"], [3, "card"]]) {
        await enter(page, `Rung ${rung}`, word);
        await settled(page);
      }
      await button(page, "Hint").click();
      await expect(button(page, "Take it back")).toBeVisible();
      await expectNoViolations(page);
      await button(page, "Copy link").click();
      await expect(textbox(page, "Text to copy")).toBeVisible();
      await expectNoViolations(page);
    });

    test("a list that runs right to left", async ({ page, withWords }) => {
      await open(page, await withWords("ילד ילק חלק חלב", ["--language", "he"]));
      await expectNoViolations(page);
      await giveUp(page);
      await expectNoViolations(page);
    });

    test("the solver", async ({ page }) => {
      for (const question of ["from=four&to=five&vocabulary=all&avoid=foull", "from=cat&to=lion", "from=cat&to=dog&rungs=_,dgo"]) {
        await page.goto(`#solver?${question}`);
        await expect(page.locator("#solver button:not(.primary)").first()).toBeVisible();
        await expectNoViolations(page);
      }
    });
  });
}
