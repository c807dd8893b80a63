import { execFile } from "node:child_process";
import { createServer } from "node:http";
import { ROOT } from "../../scripts/lib/run.js";
import { expect, test } from "./support/fixtures.ts";

/** Runs `npm run test:foundry`'s script as its user would. */
function script(args, env = {}, started = () => undefined) {
  const options = {
    cwd: ROOT,
    env: { ...process.env, GG_FOUNDRY_USER: "", GG_FOUNDRY_PASSWORD: "", ...env },
  };
  return new Promise((resolve) => {
    const done = (error, out, err) => resolve({ status: error ? error.code : 0, said: out + err });
    started(execFile(process.execPath, ["scripts/test-foundry.js", ...args], options, done));
  });
}

/** A world that its GM has visited before, with a message of their own. */
function visited(open, sandbox, options) {
  const table = open({ expanded: false, ...options });
  table.world.create("ChatMessage", { content: "Test of the GM's own" });
  const contents = () =>
    JSON.stringify(
      ["Actor", "ChatMessage", "JournalEntry", "Scene", "Macro"].map((type) =>
        table.world.database.all(type),
      ),
    );
  return {
    world: table.world,
    url: `${sandbox.origin}/${table.world.options.id}`,
    contents,
    before: contents(),
  };
}

for (const system of ["exaltedthird", "l5r5e", "dnd5e"]) {
  const tag = system === "exaltedthird" ? " @v13" : "";
  test(`it joins a world of ${system}, plays, and leaves it as it was${tag}`, async ({ open, sandbox }) => {
    const { world, url, contents, before } = visited(open, sandbox, { system, password: "sesame" });
    const { status, said } = await script([`${url}/join`], { GG_FOUNDRY_PASSWORD: "sesame" });
    expect(said).not.toMatch(/FAILED|Skipped|sesame/);
    expect([status, said.match(/^Passed/gm).length]).toEqual([0, 8]);
    expect(
      world.writes.filter(({ action, uuid }) => action === "delete" && uuid.startsWith("Journal")).length,
    ).toBeGreaterThan(1);
    expect(contents()).toBe(before);
  });
}

test("it cleans up after a failure, and after Ctrl+C", async ({ open, sandbox }) => {
  const { world, url, contents, before } = visited(open, sandbox);
  const isMarked = ({ data }) => /^Test [\da-f]{10} B$/.test(data?.name);
  world.onWrite = (write) => (isMarked(write) ? "fail" : undefined);
  expect(await script([url])).toEqual({
    status: 1,
    said: expect.stringMatching(
      /FAILED: Make two actors[^]*the disk is full[^]*Passed: Remove what was made/,
    ),
  });
  expect(contents()).toBe(before);

  const stopped = await script([url], {}, (child) => {
    world.onWrite = ({ type, data }) =>
      void (type === "ChatMessage" && /Test [\da-f]{10}/.test(JSON.stringify(data)) && child.kill("SIGINT"));
  });
  expect(stopped).toEqual({
    status: 1,
    said: expect.stringMatching(/Stopped by Ctrl\+C[^]*Passed: Remove what was made/),
  });
  expect(contents()).toBe(before);
});

test("it names what keeps it out, and has no address of its own @v13", async ({ open, sandbox }) => {
  const { url, contents, before } = visited(open, sandbox, { password: "sesame" });
  const off = visited(open, sandbox, { moduleActive: false });
  for (const [args, env, cause] of [
    [[], {}, "There is no default"],
    [["my world"], {}, '"my world" is not a web address'],
    [[`${sandbox.origin}/nowhere`], {}, "answers 404"],
    [[url], { GG_FOUNDRY_PASSWORD: "barley" }, "was not let in"],
    [[url], { GG_FOUNDRY_USER: "Player One", GG_FOUNDRY_PASSWORD: "sesame" }, "is not a GM"],
    [[off.url], {}, "is not switched on"],
  ])
    expect(await script(args, env)).toEqual({ status: 1, said: expect.stringContaining(cause) });
  expect(contents()).toBe(before);
});

test("it follows no redirect to another address", async ({ open, sandbox }) => {
  const { world, url } = visited(open, sandbox);
  const server = createServer((_, response) => response.writeHead(302, { location: `${url}/join` }).end());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const result = await script([`http://127.0.0.1:${server.address().port}`]);
  server.close();
  expect([result, world.writes]).toEqual([
    { status: 1, said: expect.stringContaining("was not followed") },
    [],
  ]);
});
