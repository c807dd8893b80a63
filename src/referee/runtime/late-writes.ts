// Foundry has no compare-and-swap, so a replaced referee's last write can arrive after its successor's
// and undo them. Each write therefore numbers its document. One whose number was already used is late,
// and the referee puts back what it wrote over.

import * as v from "valibot";
import { dig, isObject } from "../../core/data.ts";
import { fromKeys } from "../../core/lists.ts";
import { Count } from "../../core/schemas.ts";
import { parseWhole } from "../../sheets/parse.ts";
import { flagPath, MODULE_ID, readFlag } from "../../storage/flags.ts";
import {
  type Changes,
  type Doc,
  OwnPath,
  type Tabletop,
  type WritableTabletop,
  WriteStamp,
} from "../tabletop.ts";

const SERIAL = flagPath("serial");

/** A document as the writes that came in order left it. */
interface Accepted {
  document: Doc;
  serial: number;
  values: Map<string, unknown>;
  /** The paths that a late write has changed since. */
  spoiled: Set<string>;
}

export class LateWriteGuard {
  private documents = new Map<string, Accepted>();
  private spoiled = new Set<Accepted>();
  private writer: string;

  constructor(private tabletop: WritableTabletop) {
    this.writer = tabletop.randomId();
  }

  isSpoiled({ uuid }: Doc): boolean {
    return (this.documents.get(uuid)?.spoiled.size ?? 0) > 0;
  }

  /** Whether an update came from another tab's referee. */
  isAnothers(stamp: unknown): boolean {
    return v.is(WriteStamp, stamp) && stamp.writer !== this.writer;
  }

  update(document: Doc, changes: Changes): Promise<void> {
    const serial = 1 + (this.documents.get(document.uuid)?.serial ?? serialOf(document));
    const paths = Object.keys(changes).filter((path) => v.is(OwnPath, path));
    const replaced = paths.flatMap((path): [string, number][] => {
      const value = path.startsWith("system.") ? parseWhole(dig(document._source, path)) : null;
      return typeof value === "number" ? [[path, value]] : [];
    });
    const stamp = { writer: this.writer, serial, paths, replaced };
    return this.tabletop.update(document, { ...changes, [SERIAL]: serial }, stamp);
  }

  /** Notes a document as it is, so that a late write is known even if it is the first that this tab hears of. */
  track(document: Doc, otherPaths: string[] = []): void {
    const known = this.documents.get(document.uuid);
    if (!this.isSpoiled(document))
      this.accept(document, known?.serial ?? serialOf(document), [
        ...(known?.values.keys() ?? []),
        ...otherPaths,
      ]);
  }

  /** To be told of every update, in the order of their arrival. */
  noteUpdate(document: Doc, stamp: unknown): void {
    const known = this.documents.get(document.uuid);
    if (!v.is(WriteStamp, stamp)) {
      // What a person changes or imports stands.
      if (known && !this.spoiled.has(known))
        this.accept(document, serialOf(document), [...known.values.keys()]);
    } else if (known && stamp.serial <= known.serial) {
      for (const [path, value] of stamp.replaced) if (!known.values.has(path)) known.values.set(path, value);
      for (const path of stamp.paths) known.spoiled.add(path);
      this.spoiled.add(known);
    } else if (known && (stamp.writer === this.writer || !this.spoiled.has(known))) {
      known.serial = stamp.serial;
      for (const path of stamp.paths) {
        known.values.set(path, structuredClone(dig(document._source, path)));
        known.spoiled.delete(path);
      }
      if (known.spoiled.size === 0) this.spoiled.delete(known);
    } else this.accept(document, stamp.serial, [...(known?.values.keys() ?? []), ...stamp.paths]);
  }

  forget(uuid: string): void {
    const known = this.documents.get(uuid);
    if (known) this.spoiled.delete(known);
    this.documents.delete(uuid);
  }

  async repair(): Promise<void> {
    for (const known of [...this.spoiled]) {
      const { document, values, spoiled } = known;
      // What only the late write added, such as a log entry past the last, is never read.
      for (const path of spoiled) if (values.get(path) === undefined) spoiled.delete(path);
      if (!stillExists(this.tabletop, document)) this.forget(document.uuid);
      else
        await this.update(
          document,
          fromKeys([...spoiled], (path) => values.get(path)),
        );
    }
  }

  private accept(document: Doc, serial: number, otherPaths: string[]): void {
    const paths = [...otherPaths, ...flagPathsOf(document)];
    const values = new Map(paths.map((path) => [path, structuredClone(dig(document._source, path))]));
    this.forget(document.uuid);
    this.documents.set(document.uuid, { document, serial, values, spoiled: new Set() });
  }
}

function serialOf(document: Doc): number {
  const serial = readFlag(document, "serial");
  return v.is(Count, serial) ? serial : 0;
}

/** Our flags, at the depth at which they are written. */
function flagPathsOf(document: Doc): string[] {
  const flags = dig(document.flags, MODULE_ID);
  return Object.entries(isObject(flags) ? flags : {}).flatMap(([key, value]) =>
    isObject(value) && key !== "record"
      ? Object.keys(value).map((inner) => flagPath(`${key}.${inner}`))
      : flagPath(key),
  );
}

function stillExists(tabletop: Tabletop, { id, uuid }: Doc): boolean {
  return [tabletop.findMessage(id), tabletop.findJournal(id), tabletop.findActor(uuid)].some(
    (each) => each?.uuid === uuid,
  );
}
