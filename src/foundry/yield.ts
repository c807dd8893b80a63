// Keeping the page responsive during long work.

const SLICE_MS = 20;
let sliceStart = 0;

/** Lets the page draw during long work. A hidden tab's timers are throttled, but its messages are not. */
export async function yieldToBrowser(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  sliceStart = performance.now();
}
