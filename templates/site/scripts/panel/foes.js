// Hit points to tick off, for any group of foes on a page or in the log.

const FOES_AT_ONCE = 20;
const MOST_BOXES = 40;

/** @param {HTMLElement} line */
function foeName(line) {
  const name = line.matches(".foe") ? (line.querySelector("b a") ?? line.querySelector("b")) : null;
  return (name ?? one("h1", HTMLElement)).textContent ?? "";
}

/** @param {Element} within */
function makeFoeButtons(within) {
  for (const line of all("[data-hp]", HTMLElement, within)) {
    const ariaLabel = fill(PANEL.words.track_foe, { name: foeName(line) });
    line.append(" ", element("button", { type: "button", className: "track", ariaLabel }, PANEL.words.track));
  }
}

/**
 * Markup to keep for later, from any page: without the panel's buttons, and with whole addresses.
 * @param {Element} source
 */
function markupOf(source) {
  const copy = /** @type {Element} */ (source.cloneNode(true));
  for (const button of all(".track", HTMLElement, copy)) button.remove();
  for (const dice of all(".unbroken", HTMLElement, copy)) dice.replaceWith(dice.textContent ?? "");
  for (const link of all("a[href]", HTMLAnchorElement, copy)) link.setAttribute("href", link.href);
  return copy.innerHTML;
}

/**
 * A number that is given as dice is rolled.
 * @param {Day} day
 * @param {HTMLElement} line
 */
function trackFoes(day, line) {
  const [count, hp] = [Math.max(1, rollDice(line.dataset.count ?? "1").total), Number(line.dataset.hp)];
  const ground = line.closest(".dungeon") ? "underground" : day.terrain.ground;
  const left = Array(Math.min(count, FOES_AT_ONCE)).fill(hp);
  day.play.foes.unshift({ name: foeName(line), html: markupOf(line), ground, count, hp, left });
  Object.assign(day.play, { open: true, tab: "foes" });
}

/** The panel's list of groups. Ids let the focus come back to a control after the list is drawn again. */
class FoesView {
  words = PANEL.words;
  section = one("#panel-foes", HTMLElement);
  shown = "";

  /** @param {Change} change */
  constructor(change) {
    this.change = change;
  }

  /** @param {FoeGroup[]} groups */
  show(groups) {
    if (this.shown === JSON.stringify(groups)) return;
    this.shown = JSON.stringify(groups);
    const hint = element("p", { className: "hint" }, groups.length ? this.words.damage_hint : this.words.no_foes);
    this.section.replaceChildren(...groups.map((group, place) => this.card(group, place)), hint);
  }

  /**
   * @param {FoeGroup} group
   * @param {number} place
   */
  card({ name, html, ground, count, hp, left }, place) {
    const standing = fill(this.words.standing, { standing: count - left.filter((n) => !n).length, count });
    const numbers = element("p", {}, fromMarkup(html));
    makeDiceButtons(numbers);
    const unlisted = Math.min(count - left.length, FOES_AT_ONCE);
    /** @type {(key: string, action: Parameters<Change>[0]) => HTMLElement} */
    const button = (key, action) => {
      const words = fill(this.words[key], { count: unlisted });
      return element("button", { id: `foes-${place}-${key}`, onclick: () => this.change(action) }, words);
    };
    const more = button("more", ({ play }) => play.foes[place].left.push(...Array(unlisted).fill(hp)));
    const meet = button("meeting", ({ play, lines }) => {
      lines.push(element("p", {}, element("b", {}, name)), ...rollMeeting(ground));
      play.tab = "log";
    });
    const dismiss = button("dismiss", ({ play }) => play.foes.splice(place, 1));
    const title = element("p", { className: "name" }, element("b", {}, name), element("small", {}, standing));
    const rows = left.map((points, n) =>
      this.row(place, n, fill(this.words.one_foe, { name, number: n + 1 }), points, hp),
    );
    const buttons = element("p", { className: "buttons" }, unlisted ? more : "", meet, dismiss);
    return element("div", { className: "group" }, title, numbers, element("ol", {}, ...rows), buttons);
  }

  /**
   * @param {number} place
   * @param {number} n
   * @param {string} name
   * @param {number} left
   * @param {number} hp
   */
  row(place, n, name, left, hp) {
    /** @param {(now: number) => number} changed */
    const set = (changed) =>
      this.change(({ play }) => {
        const points = play.foes[place].left;
        points[n] = Math.max(0, Math.round(changed(points[n])));
      });
    const id = `foes-${place}-${n}`;
    const bar = element("span", { className: "bar-of-boxes", ariaHidden: "true" });
    bar.style.cssText = `--boxes:${hp > MOST_BOXES ? 1 : hp};--left:${(100 * left) / hp}%`;
    bar.onclick = ({ offsetX }) => set(() => Math.floor((hp * offsetX) / bar.offsetWidth));
    const ariaLabel = fill(this.words.wound, { name });
    const wound = element("button", { id: `${id}-wound`, ariaLabel, onclick: () => set((now) => now - 1) }, "−");
    const box = element("input", { id, type: "number", value: String(left), ariaLabel: name });
    box.onchange = () => {
      const typed = box.valueAsNumber;
      box.value = String(left);
      if (!Number.isNaN(typed)) set((now) => (typed < 0 ? now + typed : typed));
    };
    return element("li", { className: left ? "" : "down" }, element("small", {}, `${n + 1}`), bar, wound, box);
  }
}
