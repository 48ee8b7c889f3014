// Keeps the reader's place through Back, Forward and reload. It is stored for the tab, under a name that is given to the
// page's entry in the browser's history.

/** @type {Map<string, () => unknown>} */
const keptParts = new Map();
const placeName = history.state?.place ?? `gazetteer-place-${Date.now()}-${performance.now()}`;

/**
 * `read` gives the state of one part of the page. Returns what it gave when the reader last left, if they have been here.
 * @template T
 * @param {string} name
 * @param {() => T} read
 * @returns {T | undefined}
 */
function keep(name, read) {
  keptParts.set(name, read);
  try {
    return JSON.parse(sessionStorage.getItem(placeName) ?? "{}")[name];
  } catch {
    return undefined; // The browser allows no storage.
  }
}

{
  const nameEntry = () => history.state?.place || history.replaceState({ place: placeName }, "");
  nameEntry();
  addEventListener("hashchange", nameEntry);

  addEventListener("pagehide", () => {
    // A browser may bring a page back just as it was left, so whatever covers it is closed first.
    for (const dialog of all("dialog:modal", HTMLDialogElement)) dialog.close();
    for (const menu of all("#menu:popover-open", HTMLElement)) menu.hidePopover();
    const place = Object.fromEntries([...keptParts].map(([name, read]) => [name, read()]));
    try {
      sessionStorage.setItem(placeName, JSON.stringify(place));
    } catch {
      // The browser allows no storage, or it is full.
    }
  });

  const folds = all("main details", HTMLDetailsElement);
  const wereOpen = keep("folds", () => folds.map((fold) => fold.open)) ?? [];
  for (const [n, fold] of folds.entries()) fold.open = wereOpen[n] ?? fold.open;
}
