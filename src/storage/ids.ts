/** A document id that any referee derives alike, so that a message is posted once however often it is tried. */
export function deriveId(...parts: unknown[]): string {
  const text = JSON.stringify(parts);
  const half = (seed: number): string => {
    let hash = seed;
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    return (hash >>> 0).toString(16).padStart(8, "0");
  };
  return half(0x811c9dc5) + half(0x466);
}
