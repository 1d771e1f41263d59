// Prints the seconds that the built page takes over one request, several times: bench.js REQUEST PUZZLE

/* global performance */
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";

const [request, puzzle] = process.argv.slice(2);
const view = { explain: "edit", trace: "watch" }[request] ?? "play";
const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ locale: "en", reducedMotion: "reduce" });
const file = import.meta.resolve("./dist/alcuin.html");
const times = [];
// The page is open, on the farmer, before the puzzle comes.
for (let run = 0; run <= 5; run++) {
  const text = run === 0 ? null : `# ${run}\n${readFileSync(puzzle, "utf8")}`;
  await page.evaluate(() => performance.clearMeasures());
  await page.goto(`${file}#view=${view}&by-kind=1${text ? `&toml=${gzipSync(text).toString("base64url")}` : ""}`);
  await page.waitForFunction(() => performance.getEntriesByName("best").length);
  if (request === "onward") await page.getByRole("button", { name: "Hint" }).click();
  const took = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.toJSON(), request);
  if (text) times.push((await took.jsonValue()).duration / 1000);
  await page.waitForTimeout(500);
}
process.stdout.write(JSON.stringify(times));
await browser.close();
