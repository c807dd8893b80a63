import * as v from "valibot";
import { Refusal } from "../../../src/core/refusal.ts";
import { Relay, RelaySignal } from "../../../src/referee/relay.ts";
import { createTabletop } from "./tabletop.ts";

/** One user's browser tab, with the module's own relay and referee. */
export class Tab {
  isOpen = true;
  isStalled = false;
  hasMissedEvents = false;
  diceRolled = 0;
  /** How many notices of a wait for the lock are up. */
  notices = 0;

  constructor(world, user, version = "1.0.0") {
    Object.assign(this, { world, user, name: `${version} ${world.random.id()}` });
    this.tabletop = createTabletop(this);
    this.relay = new Relay(this.tabletop, {
      send: (signal) => world.network.signal(this, signal),
      toRefusal(error) {
        if (error instanceof Refusal) return error;
        world.reported.push(error);
        return new Refusal("unexpected", { detail: error.stack });
      },
      readRefusal: ({ code, data }) => new Refusal(code, data),
    });
    this.reportAnswers();
  }

  /** Tells the world as the referee first finishes a request. By the time that its sender hears, the next may have begun. */
  reportAnswers() {
    const { referee } = this.relay;
    const receive = referee.receive.bind(referee);
    const seen = new WeakSet();
    referee.receive = (id, request, sender) => {
      const answer = receive(id, request, sender);
      // A refusal goes to its sender.
      if (!seen.has(answer))
        answer.then(
          () => this.world.onAnswer({ id, request }),
          () => undefined,
        );
      seen.add(answer);
      return answer;
    };
  }

  hear(signal, sender) {
    this.relay.hear(v.parse(RelaySignal, signal), sender);
  }

  /** As in a crash, what it has sent is lost, unless that is stalled. Its user then stays online until it has arrived. */
  close() {
    this.isOpen = false;
    this.world.tabs = this.world.tabs.filter((tab) => tab !== this);
    if (!this.isStalled) this.disconnect();
  }

  /** Closes it as a person does, so that the browser remembers. As in Firefox, nothing more is sent. */
  leave() {
    this.world.closedTabs.add(this.name);
    this.close();
  }

  /** What it has sent is lost, and its own wait for an answer times out. */
  disconnect() {
    const { world } = this;
    const lost = world.network.inFlight.filter(({ tab }) => tab === this);
    world.network.inFlight = world.network.inFlight.filter(({ tab }) => tab !== this);
    Object.assign(this, { isStalled: false, hasMissedEvents: true });
    world.connections.delete(this);
    world.tellOfUsers();
    if (this.isOpen)
      for (const { action, uuid, resolve, reject } of lost)
        if (action === "pause" || action === "signal") resolve();
        else reject(new Refusal("write-failed", { name: uuid }));
  }

  reconnect() {
    this.world.connections.add(this);
    this.world.tellOfUsers();
    this.relay.onReconnect();
  }

  resume() {
    this.isStalled = false;
  }

  /** Once it has been answered, `refusal` is null or the cause. Nothing is checked before it is sent. */
  send(request, id = this.world.random.id()) {
    const sent = { id, request: structuredClone(request), refusal: undefined };
    this.relay.ask(sent.request, id).then(
      () => (sent.refusal = null),
      (error) => {
        sent.refusal = error;
        if (!(error instanceof Refusal)) this.world.reported.push(error);
      },
    );
    return sent;
  }

  /** Resolves, when the world has come to rest, to the code of the refusal, or null. */
  async request(request, id) {
    const sent = this.send(request, id);
    await this.world.idle();
    if (sent.refusal === undefined) return "no-answer";
    if (sent.refusal && (sent.refusal.code ?? "unexpected") === "unexpected") throw sent.refusal;
    return sent.refusal?.code ?? null;
  }

  /** A request that must succeed. Resolves to its id, which names what it made. */
  async ask(request) {
    const sent = this.send(request);
    await this.world.idle();
    if (sent.refusal !== null) throw sent.refusal ?? new Error(`No answer to ${request.type}.`);
    return sent.id;
  }

  /** A seat is an actor's name, a UUID, or `{ name, ...options }`. */
  start(game, seats, options = {}) {
    const seatOf = ({ name, ...others }) => ({ who: this.world.uuid(name), ...others });
    const inputs = seats.map((seat) => seatOf(typeof seat === "string" ? { name: seat } : seat));
    return this.ask({ type: "start", game, seats: inputs, ...options });
  }

  startTournament(game, names, options = {}) {
    const entrants = names.map((name) => ({ who: this.world.uuid(name) }));
    const request = { type: "create-tournament", name: "", game, format: "swiss", entrants, start: true };
    return this.ask({ ...request, ...options });
  }

  startRound(id) {
    return this.ask(this.world.nextRoundRequest(id));
  }

  move(card, seat, move = { type: "roll" }) {
    return this.ask({ type: "move", card, seat, revision: this.world.match(card).revision, move });
  }

  takeBack(card) {
    return this.ask({ type: "takeBack", card, revision: this.world.match(card).revision });
  }

  async playOut(card) {
    await this.ask({ type: "playOut", card });
    return this.world.match(card);
  }
}
