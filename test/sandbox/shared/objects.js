// How Foundry combines an update with a document. The server and the page both use it.

export const isPlain = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Dotted keys become nested objects, even inside arrays. */
export function expand(value) {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) {
    if (/(^|\.)(-=|==)/.test(path)) throw new Error(`The sandbox has no deletion keys: ${path}`);
    merge(
      expanded,
      path.split(".").reduceRight((nested, key) => ({ [key]: nested }), expand(inner)),
    );
  }
  return expanded;
}

/** Nested objects become dotted keys. Arrays and empty objects stay whole. */
export function flatten(data) {
  const entries = Object.entries(data).flatMap(([key, value]) =>
    isPlain(value) && Object.keys(value).length > 0
      ? Object.entries(flatten(value)).map(([path, inner]) => [`${key}.${path}`, inner])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

/**
 * Objects merge, so that a key left out survives. An actor's items and effects merge by their ids
 * (foundryvtt#8351; dnd5e, `_onAssignCrew`). Other arrays and all else are replaced.
 */
export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (isPlain(value) && isPlain(target[key])) merge(target[key], value);
    else if (listsDocuments(key, value) && Array.isArray(target[key])) mergeById(target[key], value);
    else if (value !== undefined) target[key] = clone(value);
  }
  return target;
}

const listsDocuments = (key, value) =>
  ["items", "effects"].includes(key) &&
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((each) => each?._id);

function mergeById(documents, changes) {
  for (const change of expand(changes)) {
    const document = documents.find(({ _id }) => _id === change._id);
    if (document) merge(document, change);
    else documents.push(clone(change));
  }
}

export function removeKeys(source, paths = []) {
  for (const keys of paths.map((path) => path.split(".")))
    delete keys.slice(0, -1).reduce((holder, key) => holder?.[key], source)?.[keys.at(-1)];
}

export function clone(value) {
  if (Array.isArray(value)) return value.map(clone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = clone(value[key]);
  return copy;
}

export function diff(source, changes) {
  const entries = Object.entries(changes).flatMap(([key, value]) => {
    if (!isPlain(value) || !isPlain(source[key]))
      return JSON.stringify(value) === JSON.stringify(source[key]) ? [] : [[key, value]];
    const inner = diff(source[key], value);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(entries);
}

export function randomID(length = 16) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export const IMAGE_FILE_EXTENSIONS = Object.fromEntries(
  ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"].map((each) => [
    each,
    `image/${each}`,
  ]),
);
export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

/** A user's level on a document's data, leaving the GM's role aside. */
export function levelOf(userId, { ownership = {}, author }) {
  return author === userId ? LEVELS.OWNER : (ownership[userId] ?? ownership.default ?? LEVELS.NONE);
}

/** What holds each kind of embedded document. */
export const EMBEDDED = {
  Token: "tokens",
  Drawing: "drawings",
  JournalEntryPage: "pages",
  ActiveEffect: "effects",
};

/** The data that an update of this UUID is merged into. An unlinked token's actor keeps only its difference. */
export function sourceAt(find, uuid) {
  const [type, id, innerType, innerId, actor] = uuid.split(".");
  const outer = find(type, id);
  if (!innerType) return outer;
  const inner = outer?.[EMBEDDED[innerType]]?.find(({ _id }) => _id === innerId);
  return actor ? inner?.delta : inner;
}
