// An encounter: who is met, how many, and the game's surprise, distance and reaction.

/**
 * A line of the log.
 * @param {string} label
 * @param {(Node | string)[]} children
 */
function logLine(label, ...children) {
  return element("p", {}, element("b", { className: "label" }, label), " ", ...children);
}

/**
 * Words about a roll that has been made, whose dice are not to become buttons.
 * @param {string} words
 * @param {Record<string, string | number>} slots
 */
function rolledWords(words, slots) {
  return element("span", { className: "rolled-dice" }, fill(words, slots));
}

/**
 * The lines for whichever of the three the game has.
 * @param {Ground} ground
 */
function rollMeeting(ground) {
  const { words, meeting } = PANEL;
  const lines = [];
  const [party, foes] = [rollDie(6), rollDie(6)];
  const [partySurprised, foesSurprised] = [party <= meeting.surprise, foes <= meeting.surprise];
  if (meeting.surprise) {
    const who = ["none", "party", "foes", "both"][Number(partySurprised) + 2 * Number(foesSurprised)];
    const roll = fill(words.surprise_dice, { party, foes });
    lines.push(logLine(words.surprise, fill(words[`surprised_${who}`], { roll })));
  } else if (meeting.surprise_rule) {
    lines.push(logLine(words.surprise, meeting.surprise_rule));
  }

  const usedGround = ground in meeting.distance ? ground : "open";
  const closer = partySurprised || foesSurprised ? meeting.surprised[usedGround] : undefined;
  const distance = closer ?? meeting.distance[usedGround];
  if (distance) lines.push(logLine(words.distance, `${distance.replace(DICE, (dice) => `${rollDice(dice).total}`)}.`));

  const roll = rollDice(meeting.reaction).total;
  const rows = Object.entries(meeting.reactions);
  const row = rows.find(([highest]) => roll <= Number(highest)) ?? rows.at(-1);
  if (row) lines.push(logLine(words.reaction, fill(words.reacted, { reaction: row[1], roll })));
  return lines;
}

/**
 * The hex's own encounter the first time, and after that a row of its table.
 * @param {Play} play
 * @param {PartyHex} hex
 */
async function drawEncounter(play, hex) {
  if (hex.encounter && !play.met.includes(hex.id)) {
    play.met.push(hex.id);
    return { source: PANEL.words.own, html: hex.encounter };
  }
  if (!hex.table) return { source: PANEL.words.nothing_here, html: "" };
  const rows = /** @type {string[]} */ (await loadPart(hex.table));
  const row = rollDie(rows.length);
  return { source: fill(PANEL.words.of_table, { row }), html: rows[row - 1] };
}

/**
 * An encounter's markup with the number of each foe rolled and, if it has any foes, the meeting.
 * @param {string} html
 * @param {Ground} ground
 */
function rollEncounter(html, ground) {
  const { content } = element("template", { innerHTML: html });
  const groups = all("[data-count]", HTMLElement, content);
  for (const group of groups) {
    group.dataset.count = String(Math.max(1, rollDice(group.dataset.count ?? "1").total));
    const name = one("b", HTMLElement, group);
    name.replaceChildren(`${group.dataset.count} × `, ...name.children);
  }
  groups[0]?.before(...rollMeeting(ground));
  return content;
}
