// What is on its way between the tabs and the server, as Socket.IO carries it: in order, at most once, and
// buffered while a tab is disconnected. Nothing arrives until `step` is called, so a test decides what happens
// between any two writes, and no real timer takes part.

import { Refusal } from "../../../src/core/refusal.ts";

const MAX_STEPS = 50_000;

export class Network {
  /** In the order of sending, which holds for each tab, as on a socket. */
  inFlight = [];
  /** Every write that was carried out. */
  writes = [];
  timeouts = [];
  /**
   * Is given each write as it arrives, and may answer:
   * - "fail", to refuse it;
   * - "cut" or "cut-after", to close its tab before or after it;
   * - "stall", to hold it and the tab's later ones until `tab.resume()`.
   */
  onWrite = () => undefined;

  constructor(world) {
    this.world = world;
  }

  write(write) {
    const { tab, action, uuid } = write;
    if (tab.isOpen && tab.hasMissedEvents && action !== "pause")
      this.world.reported.push(new Error(`A tab that has missed events sent a write to ${uuid}.`));
    return new Promise((resolve, reject) => {
      if (tab.isOpen) this.inFlight.push({ ...write, resolve, reject });
    });
  }

  /** Anything can happen while a tab lets its page draw. */
  pause(tab) {
    return this.write({ tab, action: "pause" });
  }

  /** For a wait that outlasts any stall. Resolves when there is nothing else left to wait for. */
  timeout() {
    return new Promise((resolve) => this.timeouts.push(resolve));
  }

  /** Lets every tab get as far as it can, and then delivers one thing. False when there is none. */
  async step() {
    const { connections, tabs } = this.world;
    await runTabs();
    this.world.now += 10;
    const index = this.inFlight.findIndex(({ tab }) => !tab.isStalled && connections.has(tab));
    if (tabs.filter((tab) => tab.sendAgain()).length > 0) await runTabs();
    else if (index >= 0) this.deliver(index);
    else if (this.timeouts.length > 0 && ![...connections].some(({ isStalled }) => isStalled))
      this.timeouts.shift()();
    else return false;
    await runTabs();
    return true;
  }

  async idle() {
    for (let steps = 0; await this.step(); steps++)
      if (steps > MAX_STEPS) throw new Error("The referee never comes to rest.");
  }

  deliver(index) {
    const write = this.inFlight[index];
    const { tab, action, uuid } = write;
    const fault = action === "pause" || write.wasHeld ? undefined : this.onWrite(write);
    if (fault === "stall") {
      tab.isStalled = write.wasHeld = true;
      return;
    }
    this.inFlight.splice(index, 1);
    const isRefused = action !== "pause" && (fault === "fail" || fault === "cut" || !write.isAllowed());
    if (action !== "pause" && !isRefused) {
      this.writes.push({ user: tab.user.key, action, uuid });
      write.carryOut();
    }
    const isLast = !this.inFlight.some((each) => each.tab === tab);
    if (fault === "cut" || fault === "cut-after" || (!tab.isOpen && isLast)) tab.close();
    if (!tab.isOpen) return;
    if (isRefused) write.reject(new Refusal("write-failed", { name: uuid }));
    else write.resolve();
  }
}

function runTabs() {
  return new Promise((resolve) => setImmediate(resolve));
}
