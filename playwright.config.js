import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/browser.js";

const version = (generation) => ({ name: `v${generation}`, testDir: "test/browser", use: { generation } });

export default defineConfig({
  testMatch: "*.spec.js",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  use: { launchOptions: await launchOptions(), actionTimeout: 20_000 },
  projects: [
    version(13),
    version(14),
    { name: "bench", testDir: "test/bench" },
    { name: "screenshots", testDir: "test/screenshots" },
  ],
});
