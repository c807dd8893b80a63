// The picture of downtime in docs/training.md.

import { press } from "../browser/support/tab.ts";

export async function party(table, stop) {
  const gm = await table.join("gm");
  await gm.select("Ilvane", "Orrin", "Pell");
  await gm.target("Maro");
  await gm.api("openGateway");
  await press(gm.window, "Downtime…");
  const weeks = gm.page.getByLabel("Weeks");
  await weeks.fill("4");
  await weeks.blur();
  await gm.window.getByText("Will raise War from 3 to 4").waitFor();
  await stop("party", gm.window);
}
