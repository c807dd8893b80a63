// Comparing names and words, whatever their case, accents and punctuation.

/** The words of a name, without case, accents, punctuation or invisible characters. */
export function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** What is left of a name once the ways of typing it are set aside. */
export function nameKey(name: string): string {
  return wordsOf(name).join("");
}

/** Whether the whole name is one of the phrases. */
export function isNamed(name: string, phrases: readonly string[]): boolean {
  const key = nameKey(name);
  return key !== "" && phrases.some((phrase) => nameKey(phrase) === key);
}

/** Whether a run of whole words in the name is one of the phrases: "Games (Go)" has Go, "Goblins" hasn't. */
export function mentions(name: string, phrases: readonly string[]): boolean {
  const words = wordsOf(name);
  return phrases.map(nameKey).some((key) =>
    words.some((_, start) => {
      let run = "";
      for (let i = start; i < words.length && run.length < key.length; i++) run += words[i] ?? "";
      return run !== "" && run === key;
    }),
  );
}

/** The entries of a typed list, without blanks or repeats. Semicolons and new lines separate too. */
export function splitWords(text: string): string[] {
  const entries = new Map<string, string>();
  for (const entry of text.split(/[,;\n\r，；、،]/)) {
    const key = nameKey(entry);
    if (key && !entries.has(key)) entries.set(key, entry.trim().replace(/\s+/g, " "));
  }
  return [...entries.values()];
}
