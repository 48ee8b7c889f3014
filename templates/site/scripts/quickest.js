/**
 * A hex of the front page's map. `words` are those of its name, from `wordsOf`. A blank hex has no name or link.
 * @typedef {Point & Record<"id" | "name" | "words" | "preview", string>} HexFacts
 * @typedef {HexFacts & { steps: Record<string, Way[]>, link: Element | null }} Hex
 */

/** @typedef {{ hex: Hex, hours: number, by: string, before?: Step }} Step `hours` are those of the route so far. */

/**
 * The steps of the quickest route, from start to end; empty if there is none.
 * @param {Map<string, Hex>} hexes
 * @param {Hex} start
 * @param {Hex} end
 * @param {{ horse: boolean, boat: boolean }} party
 */
function quickest(hexes, start, end, { horse, boat }) {
  /** @type {Map<Hex, Step>} */
  const best = new Map([[start, { hex: start, hours: 0, by: "" }]]);
  const open = new Map(best);
  while (open.size) {
    const here = [...open.values()].reduce((a, b) => (b.hours < a.hours ? b : a));
    if (here.hex === end) break;
    open.delete(here.hex);
    for (const [id, ways] of Object.entries(here.hex.steps)) {
      const hex = hexes.get(id);
      for (const [by, walked, ridden, needsBoat] of ways) {
        const hours = here.hours + (horse ? ridden : walked);
        if (hex && (boat || !needsBoat) && hours < (best.get(hex)?.hours ?? Infinity)) {
          for (const found of [best, open]) found.set(hex, { hex, hours, by, before: here });
        }
      }
    }
  }
  const steps = [];
  for (let step = best.get(end); step; step = step.before) steps.push(step);
  return steps.reverse();
}
