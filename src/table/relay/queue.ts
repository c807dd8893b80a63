let last: Promise<unknown> = Promise.resolve();

/** The referee does one thing at a time. Games share actors, so they share the queue too. */
export function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const turn = last.then(job);
  last = turn.catch(() => undefined);
  return turn;
}

const SLICE_MS = 20;
let sliceStart = 0;

/** Lets the page draw during long work. A hidden tab's timers are throttled, but its messages are not. */
export async function breathe(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  sliceStart = performance.now();
}
