import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, run } from "./run.js";

/** The headless shell comes first, since it takes a quarter less CPU than the whole browser. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The path of a Chromium or Chrome: the one in GG_BROWSER, one on the PATH, or one installed now. */
export async function findBrowser() {
  const chosen = process.env.GG_BROWSER;
  if (chosen)
    return existsSync(chosen) ? chosen : fail(`GG_BROWSER is "${chosen}", but there is no such file.`);
  const { chromium } = await import("@playwright/test");
  const found = () => onPath(NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
  if (found()) return found();
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && onPath(["apt-get"]))
    run(
      "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core",
      {
        DEBIAN_FRONTEND: "noninteractive",
      },
    );
  else run("playwright install chromium");
  return found() ?? fail("No Chromium was found or could be installed. Set GG_BROWSER to the path of one.");
}

const DISABLED_FEATURES = [
  // Each window would load two hidden pages for its address bar, which triples the cost of opening a tab.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  // Our list replaces Playwright's, so it repeats those that keep pages predictable and the browser offline.
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "AimEnabled", "LensOverlay", "MediaRouter"],
  ...["NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"],
];

export async function launchOptions() {
  const args = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"];
  args.push(`--disable-features=${DISABLED_FEATURES}`);
  return { executablePath: await findBrowser(), args };
}
