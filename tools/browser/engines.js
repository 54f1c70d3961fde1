// Debian's Firefox and WebKitGTK. Playwright drives only its own builds of those, so each has another driver here,
// behind the few calls that the tests of engines.spec.js need.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import puppeteer from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const START_MS = 120_000;
const WINDOW = { width: 390, height: 800 };

export async function firefox() {
  const executablePath = process.env.FIREFOX ?? execSync("command -v firefox-esr", { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: START_MS, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, argument) => page.evaluate(work, argument),
    click: (selector) => page.locator(selector).click(),
    async type(text) {
      for (const key of text) await page.keyboard.press({ "\n": "Enter", "\b": "Backspace" }[key] ?? key);
    },
    close: () => browser.close(),
  };
}

/** WebKitGTK has no mode without a screen, so it gets a virtual one. */
export async function webkit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(createInterface(screen.stdout), "line");
  const port = await findFreePort("127.0.0.1");
  const env = { ...process.env, DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [server, screen].forEach((child) => child.kill());
  const url = `http://127.0.0.1:${port}`;
  const driver = await waitForServer(url, START_MS)
    .then(() => new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build())
    .catch((error) => (stop(), Promise.reject(error)));
  return {
    goto: (address) => driver.get(address),
    evaluate: (work, argument) => driver.executeScript(work, argument),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN).replaceAll("\b", Key.BACK_SPACE)).perform(),
    close: () => driver.quit().finally(stop),
  };
}
