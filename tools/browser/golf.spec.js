import { expect } from "@playwright/test";

import { enter, link, test } from "./fixtures.js";

test("a round survives a reload, is scored, and can be shared", async ({ page }) => {
  await page.goto("/#golf?mode=classic&from=cat&to=dog");
  await enter(page, "Stroke 1", "dog");
  await expect(page.locator("#golf-status")).toContainText("not one move");
  await enter(page, "Stroke 1", "bat");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByLabel("Stroke 1")).toHaveValue("");
  await enter(page, "Stroke 1", "hat");
  await expect(page.getByLabel("Stroke 2")).toBeFocused();
  await page.reload();
  await enter(page, "Stroke 2", "hot");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator("#golf-status")).toContainText("Hint: try");
  await enter(page, "Stroke 3", "hog");
  await enter(page, "Stroke 4", "dog");
  await expect(page.getByRole("heading", { name: "bogey" })).toBeVisible();
  await expect(page.locator("#golf-ending svg")).toBeVisible();
  await page.getByRole("button", { name: "Share" }).click();
  const shared = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(shared).toMatch(/cat → dog .* bogey \(4 strokes, par 3\), 1 hint\n.*from=cat&to=dog/);
});

test("each mode's daily puzzle is the generator's, and can be given up", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-29T23:30:00Z");
  await page.goto("/#golf");
  await expect(page.locator("#golf-goal")).toContainText("2027-03-29");
  const modes = { classic: {}, double: { rule: "edit2", length: "5" }, wild: { rule: "edit2", "end-length": "4..7" } };
  for (const [mode, options] of Object.entries(modes)) {
    const [puzzle] = await (await page.request.get("/api/v1/generate", { params: { date: "2027-03-29", ...options } })).json();
    await page.getByLabel("Mode").selectOption(mode);
    await expect.poll(() => link(page)).toMatchObject({ mode, from: puzzle.from, to: puzzle.to });
    await page.getByRole("button", { name: "Give up" }).click();
    await expect(page.getByRole("list", { name: "A best ladder" }).getByRole("listitem")).toHaveCount(puzzle.steps + 1);
  }
});
