// Reading what is typed, for search, the filters and the route's boxes.

/** @type {Record<string, string>} */
const UNACCENTED = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ς: "σ", "’": "'", "‘": "'", "−": "-" };
const HEX_NUMBER = /(?<![\p{L}\d])(?:(?:hex|square)\s*)?#?(-?\d+)(?:(?:\s*[.,:]\s*|(?=-))(-?\d+))?(?![\p{L}\d])/gu;

/**
 * Lower case without accents. The length is kept, so a place in the result is the same place in the text.
 * @param {string} text
 */
function fold(text) {
  const unaccented = text.replace(/[^ -~]/g, (letter) => {
    const base = letter.normalize("NFD")[0].toLowerCase();
    return UNACCENTED[base] ?? base;
  });
  return unaccented.toLowerCase();
}

/**
 * Folded words with a space on each side. "Hag’s (D)GE-D, 1,350" becomes " hags dge d 1350 ".
 * @param {string} text
 */
function wordsOf(text) {
  const joined = fold(text.normalize("NFC")).replace(/['()]|(?<=\d),(?=\d{3}\b)/g, "");
  return ` ${joined} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}

/**
 * The hexes that a number may mean: 407 is 0407, as are column 4 and row 7. In "4-7", the dash may be a minus.
 * @param {string} first
 * @param {string | undefined} second
 */
function hexesMeant(first, second) {
  if (!second) return first.length > SITE.digits ? [first.padStart(2 * SITE.digits, "0")] : [];
  const [column, row] = [first, second].map((half) =>
    half.replace(/\d+/, (digits) => String(Number(digits)).padStart(SITE.digits, "0")),
  );
  return [column + row, column + row.replace("-", "")];
}

/** @typedef {{ hex: string, terms: string[] }} Query */

/**
 * "Daloom #709" has the hex 0709 and the term "daloom". A number that is not one of `hexes` stays a term.
 * @param {string} typed
 * @param {{ has(hex: string): boolean }} hexes
 * @returns {Query}
 */
function readQuery(typed, hexes) {
  let hex = "";
  const rest = fold(typed.normalize("NFKC")).replace(HEX_NUMBER, (whole, first, second) => {
    const found = hexesMeant(first, second).find((meant) => hexes.has(meant));
    if (hex || !found) return whole;
    hex = found;
    return " ";
  });
  return { hex, terms: wordsOf(rest).split(" ").filter(Boolean) };
}

const Fit = { WHOLE: 0, START: 1, PART: 2, NONE: 3 };

/**
 * How the term that fits worst is found among `words`, from `wordsOf`. A number is found only whole, unless it starts
 * with 0, as a hex's does while it is being typed.
 * @param {string[]} terms
 * @param {string} words
 */
function fitOf(terms, words) {
  const fits = terms.map((term) => {
    if (words.includes(` ${term} `)) return Fit.WHOLE;
    if (/^[1-9]\d*$/.test(term)) return Fit.NONE;
    if (words.includes(` ${term}`)) return Fit.START;
    return words.includes(term) && !/^\d+$/.test(term) ? Fit.PART : Fit.NONE;
  });
  return Math.max(Fit.WHOLE, ...fits);
}

/**
 * Those that the terms fit best: "old" gives Selewold only if nothing has a word that starts with it.
 * @template T
 * @param {T[]} things
 * @param {string[]} terms
 * @param {(thing: T) => string} words
 */
function bestFitting(things, terms, words) {
  const fits = things.map((thing) => fitOf(terms, words(thing)));
  const best = fits.reduce((a, b) => Math.min(a, b), Fit.PART);
  return things.filter((_, n) => fits[n] === best);
}
