// Finding and making elements, for the other scripts.

/**
 * The first match. Throws if there is none of that type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 */
function one(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} at ${selector}`);
}

/**
 * Every match of that type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 */
function all(selector, type, within = document) {
  return [...within.querySelectorAll(selector)].flatMap((found) => (found instanceof type ? [found] : []));
}

/**
 * The event's target, or the nearest element round it that matches.
 * @param {Event} event
 * @param {string} selector
 */
function targetIn(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Strings among `children` stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * `fill("{hours} h", { hours: 2 })` is "2 h".
 * @param {string} words
 * @param {Record<string, string | number>} slots
 */
function fill(words, slots) {
  return words.replace(/\{(\w+)\}/g, (_, key) => String(slots[key]));
}
