import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/browser.js";

const version = (generation) => ({
  name: `v${generation}`,
  testDir: "test/browser",
  use: { generation, isReusing: true },
});

export default defineConfig({
  testMatch: "*.spec.ts",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  forbidOnly: true,
  // A test often waits for a frame or a timer, so two workers would leave the two cores idle.
  workers: 3,
  reporter: "list",
  use: { launchOptions: await launchOptions(), actionTimeout: 20_000 },
  projects: [
    // Every test runs as v14, and those tagged @v13 as v13 too. `npm test` takes those tagged @main.
    { ...version(13), grep: /@v13/ },
    version(14),
    { name: "bench", testDir: "test/bench" },
    { name: "screenshots", testDir: "test/screenshots" },
  ],
});
