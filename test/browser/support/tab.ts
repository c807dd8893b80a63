import { expect } from "@playwright/test";

const UNDER_MORE = [
  "Take back",
  "Play out",
  "Cancel the game",
  "Hand over",
  "Take the seat",
  "Stop rolling on",
  "Next move",
  "Next Point",
];

/** One user's browser tab. */
export class Tab {
  constructor(page, table, user) {
    Object.assign(this, { page, table, user });
  }

  async ready() {
    await this.page.waitForFunction(() => globalThis.sandbox?.ready);
    if (!this.table.world.options.moduleActive) return;
    await this.page.locator(".gg-tray").waitFor({ state: "attached" });
    await this.page.waitForFunction(() => game.user.flags["gateway-and-go"]?.tab?.includes(" "));
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async pauseClock() {
    this.table.pages.spoilt.add(this.page);
    await this.page.clock.install();
    await this.page.clock.pauseAt(Date.now() + 60_000);
  }

  /** Scripts the next faces that this tab rolls, as a string such as "10 7 1". Other characters are for the reader. */
  dice(faces) {
    return this.page.evaluate(
      (script) => void globalThis.sandbox.dice.script.push(...script),
      faces.match(/\d+/g).map(Number),
    );
  }

  /** Starts this tab's other dice anew, from a seed of the test's own. */
  seed(seed) {
    return this.page.evaluate((each) => globalThis.sandbox.seedDice(each), seed);
  }

  api(name, ...args) {
    const call = async ([method, given]) => {
      await globalThis.sandbox.catchUp();
      return game.modules.get("gateway-and-go").api[method](...given);
    };
    return this.page.evaluate(call, [name, args]);
  }

  /** Starts a game between the named actors. A seat may also be `{ name, ...options }`. */
  start(game, names, options = {}) {
    const seats = names.map((each) => {
      const { name, ...others } = typeof each === "string" ? { name: each } : each;
      return { who: this.table.uuid(name), ...others };
    });
    return this.api("startGame", { game, seats, ...options });
  }

  /** Sends the referee a request as it goes over the socket, and resolves to the code of its refusal, or null. */
  request(request, chosenId) {
    return this.page.evaluate(
      ([sent, given]) => {
        const id = given ?? foundry.utils.randomID();
        const { tab } = game.users.activeGM.flags["gateway-and-go"];
        const { version } = game.modules.get("gateway-and-go");
        game.socket.emit("module.gateway-and-go", { kind: "request", id, tab, version, request: sent });
        return new Promise((resolve) => {
          game.socket.on(
            "module.gateway-and-go",
            (answer) => answer.kind === "answer" && answer.id === id && resolve(answer.refusal?.code ?? null),
          );
        });
      },
      [request, chosenId],
    );
  }

  card(id) {
    return id
      ? this.page.locator(`#chat [data-message-id="${id}"]`)
      : this.page.locator("#chat .chat-message").last();
  }

  get window() {
    return this.page.locator(".gg-window").last();
  }

  /** Opens a card's More, unless it is open. */
  more(id) {
    return unfold(this.card(id).locator("[data-gg=toggle][data-value=menu]"));
  }

  /** Clicks a button of a game's card, on it or under More, and waits until the card here shows what came of it. */
  async play(id, name) {
    const { revision } = this.table.match(id);
    await this.sees(id);
    const button = this.card(id)
      .getByRole("button", { name, exact: typeof name === "string" })
      .first();
    if (UNDER_MORE.includes(name) && (await button.count()) === 0) await this.more(id);
    await this.clickAndConfirm(id, button);
    await expect
      .poll(() => this.table.match(id).revision, { intervals: [10, 20, 50] })
      .toBeGreaterThan(revision);
    await this.sees(id);
  }

  /** Answers Yes to the buttons of a card that ask first. */
  async clickAndConfirm(id, button) {
    const action = await button.getAttribute("data-gg");
    const undoesEnding = action === "takeBack" && this.table.match(id).stage === "finished";
    await button.click();
    if (undoesEnding || ["playOut", "cancel"].includes(action)) await this.confirm();
  }

  sees(id) {
    return expect(this.card(id).locator(".gg-card")).toHaveAttribute(
      "data-revision",
      String(this.table.match(id).revision),
    );
  }

  async sidebar(name) {
    await this.page.getByRole("navigation", { name: "Sidebar" }).getByRole("button", { name }).click();
  }

  /** From the welcome of a first visit. */
  async takeMacros() {
    await press(this.window, "Put the macros on my hotbar");
    await this.page.locator("#hotbar img").first().waitFor();
    await press(this.window, "Close window");
  }

  async macro(name) {
    await this.page.locator("#hotbar").getByRole("button", { name, exact: true }).click();
    await this.window.waitFor();
  }

  async select(...names) {
    for (const name of names)
      await this.page
        .locator(".token", { hasText: name })
        .first()
        .click({ modifiers: ["Shift"] });
  }

  target(name) {
    return this.page
      .locator(".token", { hasText: name })
      .first()
      .click({ button: "right", modifiers: ["Shift"] });
  }

  confirm() {
    return press(this.page.locator(".dialog"), "Yes");
  }

  warnings() {
    return this.page.evaluate(() =>
      globalThis.sandbox.notified.filter(({ type }) => type !== "info").map(({ text }) => text),
    );
  }

  warned(pattern) {
    return expect.poll(async () => (await this.warnings()).at(-1) ?? "").toMatch(pattern);
  }
}

export function press(scope, name) {
  return scope
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
}

async function unfold(fold) {
  if ((await fold.getAttribute("aria-expanded")) === "false") await fold.click();
  await expect(fold).toHaveAttribute("aria-expanded", "true");
}

export const openSpending = (card) => unfold(card.locator("[data-gg=spending]"));
export const openEdit = (seat) => unfold(seat.locator("[data-gg=edit]"));

/** Opens the typed bonuses, which have a fold of their own when there is anything else to spend. */
export async function openBonuses(card) {
  await openSpending(card);
  for (const fold of await card.locator("[data-gg=toggle][data-value=rare]").all()) await unfold(fold);
}

export async function openLog(card) {
  await unfold(card.locator("[data-gg=toggle][data-value=log]"));
  return card.locator(".gg-log");
}
