// Playwright drives only its own build of Firefox, so this test takes the system's, through Puppeteer.

import { execSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { FILE } from "./page";

test("in Firefox a game is won, a puzzle changed and a search shown", async () => {
  const executablePath =
    process.env.FIREFOX ?? execSync("command -v firefox-esr || command -v firefox").toString().trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const press = (name) => page.locator(`button::-p-text(${name})`).click();
    const text = (selector) => page.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
    const shows = (selector, words) => expect.poll(() => text(selector)).toContain(words);
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${FILE}#puzzle=skyscraper`);
    await press("Show me");
    await shows(".said", "A best plan!");
    await press("Make");
    await page.locator("[aria-label='Add robot']").click();
    await shows(".side", "robot");
    await press("Edit");
    await shows(".cm-content", "🤖");
    await press("Watch");
    await shows(".slider", "Step 1 /");
  } finally {
    await browser.close();
  }
});
