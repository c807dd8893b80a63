/**
 * Lends a browser's pages to one test after another. A new page starts a process and compiles every script
 * again, which takes longer than many tests do. All that the module stores in the browser is the names of closed tabs.
 */
export class Pages {
  idle = [];
  lent = new Set();
  /** Those with a change that can't be undone. */
  spoilt = new WeakSet();

  constructor(browser, isReusing) {
    Object.assign(this, { browser, isReusing });
  }

  async lend(viewport) {
    const page = this.idle.pop() ?? (await this.open(viewport));
    this.lent.add(page);
    if (page.viewportSize().height !== viewport.height) await page.setViewportSize(viewport);
    return page;
  }

  /** Playwright closes a page as a crash would. A user's closing fires `pagehide`, and so does leaving the page. */
  async open(viewport) {
    const page = await this.browser.newPage({ viewport, locale: "en-US", timezoneId: "UTC" });
    const kill = page.close.bind(page);
    page.close = () => page.goto("about:blank").then(() => kill());
    return page;
  }

  async takeBack() {
    await Promise.all([...this.lent].map((page) => this.clear(page)));
    this.lent.clear();
  }

  async clear(page) {
    const isAlone = !page.isClosed() && page.context().pages().length === 1;
    if (!this.isReusing || !isAlone || this.spoilt.has(page)) return page.context().close();
    for (const event of ["pageerror", "console"]) page.removeAllListeners(event);
    await page.goto("about:blank");
    await Promise.all([page.mouse.move(0, 0), page.emulateMedia({ reducedMotion: "no-preference" })]);
    this.idle.push(page);
  }
}
