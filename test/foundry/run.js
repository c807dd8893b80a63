import { randomBytes } from "node:crypto";
import { cleanUp } from "./clean-up.js";
import { ID, join, openBrowser } from "./join.js";
import { makeActors, playGame, playRound, runSelfTest, seatRound } from "./steps.js";

const PICTURE = "test-results/foundry.png";

/** Runs a step, prints how it went, and resolves to whether it passed. */
async function step(title, job) {
  const print = (verdict, detail) =>
    console.log([`${verdict}: ${title}`, ...(detail?.split("\n") ?? [])].join("\n    "));
  try {
    print("Passed", await job());
    return true;
  } catch (error) {
    print("FAILED", error.message);
    return false;
  }
}

/** The errors that come from this module. A real world's other packages have their own. */
function watchErrors(page) {
  const errors = [];
  const note = (text) => text.includes(`/modules/${ID}/`) && errors.push(text);
  page.on("pageerror", (error) => note(error.stack ?? ""));
  page.on("console", (line) => line.type() === "error" && note(`${line.text()} (${line.location().url})`));
  return errors;
}

async function play(page, run, errors) {
  const steps = {
    "Test this world": () => runSelfTest(page),
    "Make two actors": async () => void (run.actors = await makeActors(page, run.mark)),
    "Play a game of Gateway, and delete its card on the way": () => playGame(page, run),
    "Play a round of a Go tournament": () => playRound(page, run),
    "Set out and clear the tables": () => seatRound(page, run),
  };
  let passed = true;
  for (const [title, job] of Object.entries(steps))
    passed &&= await step(title, () => {
      run.signal.throwIfAborted();
      return job();
    });
  const isQuiet = await step("No errors from the module in the console", () => {
    if (errors.length > 0) throw new Error(errors.join("\n"));
  });
  return passed && isQuiet;
}

/** Tests the module in the world at an address, and resolves to whether all went well. */
export async function testFoundry(options) {
  const { browser, page } = await openBrowser(options);
  const errors = watchErrors(page);
  // In the name of all that this run makes, so that it deletes nothing else.
  const mark = `Test ${randomBytes(5).toString("hex")}`;
  try {
    if (!(await step(`Join ${options.address} as ${options.user}`, () => join(page, options)))) return false;
    const passed = await play(page, { mark, signal: options.signal }, errors);
    if (!passed)
      await page.screenshot({ path: PICTURE }).then(
        () => console.log(`See ${PICTURE}`),
        () => undefined,
      );
    return (await step("Remove what was made", () => cleanUp(page, mark))) && passed;
  } finally {
    await browser.close();
  }
}
