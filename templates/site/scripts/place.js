// Keeps the reader's place through Back, Forward and reload, in the page's own entry of the browser's history.

/** @type {Map<string, () => unknown>} */
const keptParts = new Map();

/**
 * `read` gives the state of one part of the page. Returns what it gave when the reader last left, if they have been here.
 * @template T
 * @param {string} name
 * @param {() => T} read
 * @returns {T | undefined}
 */
function keep(name, read) {
  keptParts.set(name, read);
  return history.state?.[name];
}

function savePlace() {
  history.replaceState(Object.fromEntries([...keptParts].map(([name, read]) => [name, read()])), "");
}

// Safari on a phone sends no `beforeunload`, so a click on a link saves too.
addEventListener("click", (event) => targetIn(event, "a") && savePlace());
addEventListener("beforeunload", savePlace);

// A browser may bring a page back just as it was left, so whatever covers it is closed first.
addEventListener("pagehide", () => {
  for (const dialog of all("dialog:modal", HTMLDialogElement)) dialog.close();
  for (const menu of all("#menu:popover-open", HTMLElement)) menu.hidePopover();
});

{
  const folds = all("main details", HTMLDetailsElement);
  const wereOpen = keep("folds", () => folds.map((fold) => fold.open)) ?? [];
  for (const [n, fold] of folds.entries()) fold.open = wereOpen[n] ?? fold.open;
}
