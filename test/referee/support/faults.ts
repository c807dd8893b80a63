/** Makes every write to documents whose UUID starts so fail. */
export function failWrites(world, prefix) {
  world.network.onWrite = ({ uuid }) => (uuid.startsWith(prefix) ? "fail" : undefined);
}

export function allowWrites(world) {
  world.network.onWrite = () => undefined;
}

/**
 * Runs a test with a fault at its first write, then at its second, and so on until it makes no more.
 * The test calls `arm(world)` where the counting starts. Resolves to the number of writes.
 */
export async function atEveryWrite(fault, run) {
  for (let chosen = 1; ; chosen++) {
    let writes = 0;
    await run((world) => (world.network.onWrite = () => (++writes === chosen ? fault : undefined)));
    if (writes === 0) throw new Error("The test wrote nothing, so it met no fault.");
    if (writes < chosen) return writes;
  }
}
