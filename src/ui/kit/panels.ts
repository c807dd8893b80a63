// Which folds a user has opened. Foundry rebuilds a card at each change, so that is kept here.

const openPanels = new Set<string>();

/** `viewId` is that of a card or a window. */
export function isPanelOpen(viewId: string, panel: string): boolean {
  return openPanels.has(`${viewId} ${panel}`);
}

export function openPanel(viewId: string, panel: string): void {
  openPanels.add(`${viewId} ${panel}`);
}

export function togglePanel(viewId: string, panel: string): void {
  if (!openPanels.delete(`${viewId} ${panel}`)) openPanel(viewId, panel);
}
