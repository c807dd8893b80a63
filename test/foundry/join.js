import { chromium } from "@playwright/test";

export const ID = "gateway-and-go";
const LOADING_MS = 120_000;

/** A browser, and a page in it that can reach nothing but the world's own origin. */
export async function openBrowser({ address, executablePath }) {
  const args = [
    // Foundry's canvas needs WebGL, which a machine without a screen draws in software.
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    // Routes see neither sockets nor redirects.
    `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${address.hostname.replace(/[[\]]/g, "")}`,
  ];
  // On Ctrl+C the browser is still needed, to clean up.
  const browser = await chromium.launch({ executablePath, args, handleSIGINT: false });
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 }, serviceWorkers: "block" });
  page.setDefaultTimeout(30_000);
  await page.context().route(
    (url) => url.origin !== address.origin,
    (route) => route.abort(),
  );
  await page.context().routeWebSocket(
    (url) => url.host !== address.host,
    (socket) => socket.close(),
  );
  return { browser, page };
}

async function openJoinPage(page, url) {
  const answer = await page.request.get(url, { maxRedirects: 0 }).catch((error) => {
    throw new Error(`Nothing answers at ${url}: ${error.message.split("\n")[0]}`);
  });
  const { location } = answer.headers();
  if (location)
    throw new Error(`${url} leads on to ${location}, which was not followed. Is a world running there?`);
  if (!answer.ok()) throw new Error(`${url} answers ${answer.status()}. Is a world running there?`);
  await page.goto(url);
  await page
    .locator('button[name="join"]')
    .waitFor()
    .catch(() => {
      throw new Error(`${url} has no form to join by. Is a world running there?`);
    });
}

/** The name is picked from a list until build 366 of v14, and typed from then on. */
async function giveName(page, user) {
  const list = page.locator('select[name="userid"]');
  if ((await list.count()) === 0) return page.locator("#join-username").fill(user);
  const users = await list
    .locator("option")
    .evaluateAll((options) => options.map(({ value, label, disabled }) => ({ value, label, disabled })));
  const found = users.find(({ label }) => label === user);
  if (!found) throw new Error(`This world has no user "${user}". Set GG_FOUNDRY_USER to its GM's name.`);
  if (found.disabled) throw new Error(`${user} is logged in already. Log out first.`);
  await list.selectOption(found.value);
}

export async function worldLoaded(page) {
  await page.waitForFunction(() => globalThis.game && "ready" in game && game.ready, null, {
    timeout: LOADING_MS,
  });
  await page.evaluate(() => void foundry.nue.Tour.activeTour?.exit());
  // Foundry's warning about software graphics stays, over whatever is under it.
  await page.addStyleTag({ content: "#notifications, #notifications * { pointer-events: none !important }" });
}

export async function join(page, { address, user, password }) {
  const url = new URL("join", address).href;
  // A GM's flags hold the backups of private games.
  let isLeaking = false;
  const watch = (socket) =>
    socket.on("framereceived", ({ payload }) => (isLeaking ||= String(payload).includes('"welcomed":')));
  page.on("websocket", watch);
  await openJoinPage(page, url);
  await giveName(page, user);
  page.off("websocket", watch);
  const found = `The join page ${isLeaking ? "was" : "was not seen to be"} sent our flags on users.`;
  await page.locator('input[name="password"]').fill(password);
  const admitted = Promise.race([
    page.waitForURL(({ pathname }) => pathname.endsWith("/game"), { waitUntil: "commit" }).then(() => true),
    page.waitForResponse((answer) => answer.url() === url && answer.status() >= 400).then(() => false),
  ]).catch(() => false);
  await page.locator('button[name="join"]').press("Enter");
  if (!(await admitted))
    throw new Error(`"${user}" was not let in. Check GG_FOUNDRY_USER and GG_FOUNDRY_PASSWORD.`);
  await worldLoaded(page);
  const { isGM, active } = await page.evaluate(
    (id) => ({ isGM: game.user.isGM, active: game.modules.get(id)?.active }),
    ID,
  );
  if (!isGM) throw new Error(`${user} is not a GM. Set GG_FOUNDRY_USER to one who is.`);
  if (!active) throw new Error("Gateway & Go is not switched on in this world. Do so under Manage Modules.");
  await page.waitForFunction((id) => game.users.activeGM?.flags[id]?.tab, ID);
  await page.evaluate(() => void foundry.applications.instances.get("gg-welcome")?.close());
  return found;
}
