// The panel's data. Each part of it is a script, which is loaded when it is first needed.

const PANEL_SCRIPT = one("script[src*='assets/panel.js']", HTMLScriptElement).src;
window.panelParts = {};

/** @param {string} name */
async function loadPart(name) {
  if (!(name in window.panelParts)) {
    const src = new URL(`../panel/${name}.js${PANEL.version}`, PANEL_SCRIPT).href;
    await new Promise((onload, onerror) => document.head.append(element("script", { src, onload, onerror })));
  }
  return window.panelParts[name];
}

/** @param {string} hex */
function columnOf(hex) {
  return `column-${hex.slice(0, SITE.digits + Number(hex.startsWith("-")))}`;
}

/**
 * @param {string} hex
 * @returns {Promise<PartyHex | undefined>}
 */
async function findHex(hex) {
  if (!PANEL.parts.includes(columnOf(hex))) return;
  return /** @type {Record<string, PartyHex>} */ (await loadPart(columnOf(hex)))[hex];
}

/**
 * A hex that the map no longer has gives way to the one where play starts.
 * @param {string} hex
 */
async function loadHex(hex) {
  return /** @type {PartyHex} */ ((await findHex(hex)) ?? (await findHex(PANEL.start)));
}

/** @param {number} day */
function dateOf(day) {
  const date = PANEL.days[day]?.[0] ?? fill(PANEL.words.plain_date, { day });
  return capitalised(date);
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The site's own markup as elements. Its links are written from one folder down, and are made to work from any page.
 * @param {string} html
 */
function fromMarkup(html) {
  const { content } = element("template", { innerHTML: html });
  for (const link of all("a[href]", HTMLAnchorElement, content)) {
    link.href = new URL(link.getAttribute("href") ?? "", PANEL_SCRIPT).href;
  }
  return content;
}
