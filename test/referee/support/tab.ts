import { isRefusal, orRefusal, Refusal } from "../../../src/core/refusal.ts";
import { Referee } from "../../../src/referee/referee.ts";
import { checkRequest } from "../../../src/referee/requests.ts";
import { refereeFor } from "../../../src/referee/runtime/routing.ts";
import { createTabletop } from "./tabletop.ts";

/** One user's browser tab, with its own referee. */
export class Tab {
  isOpen = true;
  isStalled = false;
  hasMissedEvents = false;
  wasReferee = false;
  diceRolled = 0;
  unanswered = new Set();

  constructor(world, user) {
    Object.assign(this, { world, user });
    this.tabletop = createTabletop(this);
    this.referee = new Referee(this.tabletop);
  }

  get isReferee() {
    return this.world.tabOf(this.user) === this && (this.world.activeGM ?? this.user) === this.user;
  }

  /** What it has sent is lost, unless that is stalled on its way. Its user then stays online until it has arrived. */
  close() {
    this.isOpen = false;
    this.world.tabs = this.world.tabs.filter((tab) => tab !== this);
    if (this.isStalled) this.world.elect();
    else this.disconnect();
  }

  /** What it has sent is lost, and its own wait for an answer times out. */
  disconnect() {
    const { world } = this;
    const lost = world.network.inFlight.filter(({ tab }) => tab === this);
    world.network.inFlight = world.network.inFlight.filter(({ tab }) => tab !== this);
    Object.assign(this, { isStalled: false, hasMissedEvents: true });
    world.connections.delete(this);
    world.elect();
    if (this.isOpen)
      for (const { action, uuid, resolve, reject } of lost)
        if (action === "pause") resolve();
        else reject(new Refusal("write-failed", { name: uuid }));
  }

  reconnect() {
    this.world.connections.add(this);
    this.world.elect();
  }

  resume() {
    this.isStalled = false;
  }

  /** Sends a request, and goes on doing so until a referee answers. `refusal` is then null or the cause. */
  send(request, id = this.world.random.id()) {
    const sent = { id, request: structuredClone(request), sentTo: null, refusal: undefined };
    this.unanswered.add(sent);
    this.sendAgain();
    return sent;
  }

  /** A GM whose tab has closed is online for as long as its last write is on its way. */
  get isWaitingForGM() {
    const { activeGM, connections } = this.world;
    return activeGM && [...connections].every((tab) => tab.user !== activeGM || !tab.isOpen);
  }

  /** Whether any request had to go to a new referee. */
  sendAgain() {
    const due = [...this.unanswered].filter(({ sentTo }) => !sentTo?.isReferee && !this.isWaitingForGM);
    for (const sent of due) this.deliver(sent);
    return due.length > 0;
  }

  deliver(sent) {
    const { world, user } = this;
    const { id, request } = sent;
    // With a GM online nothing is checked here, so that the referee's own checks are what is tested.
    const judge =
      world.activeGM ?? orRefusal(() => refereeFor(this.tabletop, checkRequest(id, request, user)));
    const finish = (refusal) => {
      if (!(refusal === null || refusal instanceof Refusal)) world.reported.push(refusal);
      if (!this.unanswered.delete(sent)) return;
      sent.refusal = refusal;
      if (refusal === null) world.onAnswer(sent);
    };
    if (judge instanceof Refusal) return finish(judge);
    sent.sentTo = world.tabOf(judge);
    if (!sent.sentTo || !world.connections.has(this)) return finish(new Refusal("must-reload"));
    sent.sentTo.referee.receive(id, request, user).then(
      () => finish(null),
      (error) => (isRefusal(error, "not-referee") ? (sent.sentTo = null) : finish(error)),
    );
  }

  /** Resolves, when the world has come to rest, to the code of the refusal, or null. */
  async request(request, id) {
    const sent = this.send(request, id);
    await this.world.idle();
    if (sent.refusal === undefined) return "no-answer";
    if (sent.refusal && !(sent.refusal instanceof Refusal)) throw sent.refusal;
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
    return this.ask({ type: "take-back", card, revision: this.world.match(card).revision });
  }

  async playOut(card) {
    await this.ask({ type: "play-out", card });
    return this.world.match(card);
  }
}
