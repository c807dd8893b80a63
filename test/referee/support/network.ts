// What is on its way between the tabs and the server, as Socket.IO carries it: in order, at most once, and
// buffered while a tab is disconnected. Nothing arrives until `step` is called, so a test decides what happens
// between any two writes, and no real timer takes part.

import { Refusal } from "../../../src/core/refusal.ts";
import { flagPath } from "../../../src/storage/flags.ts";

const MAX_STEPS = 50_000;

export class Network {
  /** In the order of sending, which holds for each tab, as on a socket. */
  inFlight = [];
  /** Every write that was carried out. */
  writes = [];
  timers = new Set();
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
    const { tab, action, uuid, changes = {} } = write;
    const isAllowed = action === "pause" || action === "signal" || flagPath("tab") in changes;
    if (tab.isOpen && tab.hasMissedEvents && !isAllowed)
      this.world.reported.push(new Error(`A tab that has missed events sent a write to ${uuid}.`));
    return new Promise((resolve, reject) => {
      if (tab.isOpen) this.inFlight.push({ ...write, resolve, reject });
    });
  }

  /** Reaches every other tab that is connected when it arrives. */
  signal(tab, signal) {
    const text = JSON.stringify(signal);
    const carryOut = () =>
      this.world.tell((other) => other !== tab && other.hear(JSON.parse(text), tab.user));
    if (this.world.connections.has(tab)) void this.write({ tab, action: "signal", carryOut });
  }

  /** Anything can happen while a tab lets its page draw. */
  pause(tab) {
    return this.write({ tab, action: "pause" });
  }

  /** A timer runs out only when there is nothing else left to wait for, or when a test says so. */
  waitFor(tab, isDone, ms) {
    return new Promise((resolve) => {
      const timer = { due: this.world.now + ms, runOut: () => tab.isOpen && resolve(false) };
      this.timers.add(timer);
      void isDone.then(() => {
        this.timers.delete(timer);
        if (tab.isOpen) resolve(true);
      });
    });
  }

  passTime(ms) {
    this.world.now += ms;
    for (const timer of [...this.timers].filter(({ due }) => due <= this.world.now)) {
      this.timers.delete(timer);
      timer.runOut();
    }
  }

  /** Lets every tab get as far as it can, and then delivers one thing. False when there is none. */
  async step() {
    const { connections } = this.world;
    await runTabs();
    const index = this.inFlight.findIndex(({ tab }) => !tab.isStalled && connections.has(tab));
    if (index >= 0) this.deliver(index);
    else if (this.timers.size > 0 && ![...connections].some(({ isStalled }) => isStalled))
      this.passTime(Math.max(0, Math.min(...[...this.timers].map(({ due }) => due)) - this.world.now));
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
    const isWrite = action !== "pause" && action !== "signal";
    const fault = !isWrite || write.wasHeld ? undefined : this.onWrite(write);
    this.world.now += 10;
    if (fault === "stall") {
      tab.isStalled = write.wasHeld = true;
      return;
    }
    this.inFlight.splice(index, 1);
    const isRefused = isWrite && (fault === "fail" || fault === "cut" || !write.isAllowed());
    if (isWrite && !isRefused) this.writes.push({ user: tab.user.key, action, uuid });
    if (!isRefused) write.carryOut?.();
    const isLast = !this.inFlight.some((each) => each.tab === tab);
    if (fault === "cut" || fault === "cut-after" || (!tab.isOpen && isLast)) tab.close();
    if (!tab.isOpen) return;
    if (isRefused) write.reject(new Refusal("write-failed", { name: uuid, uuid }));
    else write.resolve();
  }
}

function runTabs() {
  return new Promise((resolve) => setImmediate(resolve));
}
