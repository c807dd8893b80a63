/** `npm run test:full` sets this. */
const IS_FULL = Boolean(process.env.GG_FULL);

/** How many samples a test takes: few in the quick loop, and all of them in `npm run test:full`. */
export const samples = (quick, full) => (IS_FULL ? full : quick);
