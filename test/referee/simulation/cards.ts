// Every game that has had a card, and that deleting the card never sets it back.

import { isDeepStrictEqual } from "node:util";
import { isCard } from "../../../src/referee/store/cards.ts";
import { flagsNamed, readFlag } from "../../../src/storage/flags.ts";

export class Cards {
  /** By id: each card's last state. */
  shown = new Map();
  /** By id: the last state that a deleted card can't take with it. */
  kept = new Map();

  constructor(world, check, count) {
    Object.assign(this, { world, check, count });
    world.onChange = (document, change) => {
      if (document.documentName === "User") this.noteBackups(document);
      else if (isCard(document) && change !== "delete") this.noteCard(document, change);
    };
    // A rematch changes only the card that it makes.
    world.onAnswer = ({ id, request }) => this.checkAnswered(request.of ? id : (request.card ?? id));
  }

  keep(match) {
    if (match.revision >= (this.kept.get(match.id)?.revision ?? 0)) this.kept.set(match.id, match);
  }

  noteBackups(user) {
    for (const id of flagsNamed(user, "backup-")) this.keep(JSON.parse(readFlag(user, `backup-${id}.match`)));
  }

  noteCard(card, change) {
    const match = JSON.parse(readFlag(card, "match"));
    const [shown, kept] = [this.shown.get(match.id), this.kept.get(match.id)];
    if (change === "create" && kept?.stage === "playing") {
      this.count("cards that came back");
      // A change that nobody was told is done may be lost with the card, but only whole.
      this.check(`card ${match.id} as it came back`, match, isDeepStrictEqual(match, shown) ? shown : kept);
    }
    if (change === "create") this.kept.delete(match.id);
    this.shown.set(match.id, match);
    if (match.settled || match.stage === "challenge" || (change === "create" && kept?.stage === "playing"))
      this.keep(match.settled || match.stage === "challenge" ? match : kept);
    else if (change === "create" && kept && !kept.settled) this.keep(kept);
  }

  /** Once a user is told that their request is done, it outlasts the card. */
  checkAnswered(id) {
    const card = this.world.find(`ChatMessage.${id}`);
    if (!card || !isCard(card) || !card.author) return;
    const [shown, kept] = [this.shown.get(id), this.kept.get(id)];
    this.check(`revision of ${id} that is kept`, kept?.revision, shown.revision);
    // A wager or a watcher leaves the revision as it was.
    if (shown.stage === "playing") this.check(`state of ${id} that is kept`, kept, shown);
  }

  /** Each game as it now stands, by id. */
  get games() {
    const stateOf = (id) => (this.world.find(`ChatMessage.${id}`) ? this.shown : this.kept).get(id);
    return new Map([...this.shown.keys()].flatMap((id) => (stateOf(id) ? [[id, stateOf(id)]] : [])));
  }
}
