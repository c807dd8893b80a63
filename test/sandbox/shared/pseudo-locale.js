/** An invisible separator. It has no width and breaks no line, so marked text is laid out as plain text is. */
export const MARK = "\u2063";

/** Every letter outside a placeholder is followed by a mark, which no hard-coded text has. */
export const pseudo = (text) =>
  text.replace(/{[^}]+}|[A-Za-z]/g, (part) => (part.length > 1 ? part : part + MARK));
