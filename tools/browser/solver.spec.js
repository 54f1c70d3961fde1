import { expect } from "@playwright/test";

import { enter, test } from "./fixtures.js";

test("the solver shows the best ladder, the count and the picture, or the reason", async ({ page }) => {
  const status = page.locator("#solver-status");
  await page.goto("/");
  await page.getByRole("link", { name: "Solver" }).click();
  await page.getByLabel("From", { exact: true }).fill("lead");
  await enter(page, "To", "gold");
  await expect(status).toHaveText("3 steps, and 1 shortest ladder.");
  await expect(page.locator("#solver-result svg")).toContainText("goad");

  await enter(page, "Words to avoid", "goad, load");
  await expect(status).toContainText("4 steps");
  await enter(page, "To", "silver");
  await expect(status).toContainText("differ in length; the rule “edit1” lets the length change");
  await page.getByLabel("Rule").selectOption("edit1");
  await page.getByRole("button", { name: "Solve" }).click();
  await expect(status).toContainText("steps");
  await page.reload();
  await expect(page.getByRole("list", { name: "The best ladder" })).toContainText("silver");
});

test("the theme can be switched, and is kept", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto("/");
  const light = await background();
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.reload();
  await expect.poll(background).not.toBe(light);
});
