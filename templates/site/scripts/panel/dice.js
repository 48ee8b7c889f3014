// Rolling dice, and turning the dice in a text into buttons.

const COUNT_AND_SIDES = /(?:([1-9]\d{0,2})[dD]|d)([1-9]\d{0,2}|%)/;
const ADDED = /(?:(?:\s?\+\s?|[-−]|\s−\s)(\d{1,4})(?![\p{L}\d]))?/u;
const TIMES = /(?:\s?[×x]\s?(\d{1,3}(?:,\d{3})+|\d{1,6}(?:\.\d)?))?/;
/** Such as d20, 3d6+2, d% and 4d6 × 10. */
const DICE = new RegExp(`(?<![\\p{L}\\d])${COUNT_AND_SIDES.source}${ADDED.source}${TIMES.source}(?![\\p{L}\\d])`, "u");
const CHANCE = /(?<![\p{L}\d])([1-5])[ -]in[ -]6(?![\p{L}\d])/u;
const ROLLABLE = new RegExp(`${DICE.source}|${CHANCE.source}`, "u");

/** @param {number} sides */
function rollDie(sides) {
  return 1 + Math.floor(Math.random() * sides);
}

/**
 * Rolls the first dice in a text. A text without any is read as a number.
 * @param {string} text
 */
function rollDice(text) {
  const found = DICE.exec(text);
  if (!found) return { total: Number(text), faces: [] };
  const [whole, count = "1", sides, added = "0", times = "1"] = found;
  const faces = Array.from({ length: Number(count) }, () => rollDie(sides === "%" ? 100 : Number(sides)));
  const sum = faces.reduce((a, b) => a + b, /[-−]/.test(whole) ? -Number(added) : Number(added));
  return { total: Math.round(sum * Number(times.replaceAll(",", ""))), faces };
}

/**
 * A chance in 6. `roll` says what it was, and what the die showed.
 * @param {number} inSix
 */
function rollChance(inSix) {
  const [chance, die] = [Math.max(0, Math.min(6, inSix)), rollDie(6)];
  return { happens: die <= chance, die, roll: fill(PANEL.words.chance, { chance, die }) };
}

/**
 * Rolls dice or a chance in 6, as they are written. `working` shows the dice, where `result` does not.
 * @param {string} text
 */
function rollWritten(text) {
  const chance = CHANCE.exec(text);
  if (chance) {
    const { happens, die } = rollChance(Number(chance[1]));
    return { result: happens ? PANEL.words.chance_yes : PANEL.words.chance_no, working: String(die) };
  }
  const { total, faces } = rollDice(text);
  return { result: total.toLocaleString("en-GB"), working: faces.join() === String(total) ? "" : faces.join(", ") };
}

/** @param {Element} within */
function makeDiceButtons(within) {
  const texts = [];
  for (const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    if (walker.currentNode instanceof Text && ROLLABLE.test(walker.currentNode.data)) texts.push(walker.currentNode);
  }
  for (let text of texts) {
    if (text.parentElement?.closest("a, button, summary, label, svg, script, h1, .rolled-dice")) continue;
    for (let found = ROLLABLE.exec(text.data); found; found = ROLLABLE.exec(text.data)) {
      // A line may break beside any button, so the brackets and stops that touch it are held to it.
      const before = text.data[found.index - 1] === "(" ? "(" : "";
      const after = /^[),.;:]*/.exec(text.data.slice(found.index + found[0].length))?.[0] ?? "";
      const dice = text.splitText(found.index - before.length);
      text = dice.splitText(before.length + found[0].length + after.length);
      const title = fill(PANEL.words.roll, { dice: found[0] });
      const button = element("button", { type: "button", className: "dice", title }, found[0]);
      dice.replaceWith(element("span", { className: "unbroken" }, before, button, after));
    }
  }
}
