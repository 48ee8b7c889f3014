// Ticking what has happened to a hex, room or person, and those ticks as lines for chronicle.yaml.

/** Nobody is both. */
const LEAVINGS = ["dead", "gone"];

/**
 * The day on which the chronicle already has this, unless it is a clearing that has since been undone by newcomers.
 * @param {string} verb
 * @param {string} id
 * @param {number} day
 */
function recordedOn(verb, id, day) {
  const recorded = PANEL.recorded[`${verb} ${id}`];
  return recorded && verb === "cleared" && day >= recorded + PANEL.restocked ? undefined : recorded;
}

/**
 * @param {Play} play
 * @param {Omit<Tickable, "verbs">} thing
 * @param {string} verb
 * @param {boolean} ticked
 */
function setTick(play, { id, name, typed }, verb, ticked) {
  const has = play.ticks.some((tick) => tick.id === id && tick.verb === verb);
  if (ticked === has || recordedOn(verb, id, play.day)) return;
  const replaced = LEAVINGS.includes(verb) ? LEAVINGS : [verb];
  play.ticks = play.ticks.filter((tick) => tick.id !== id || !replaced.includes(tick.verb));
  if (ticked) play.ticks.push({ day: play.day, verb, id, name, typed });
}

/**
 * Lines to go at the end of the file. A day that the file already has is given a key that differs from that one.
 * @param {Play} play
 */
function chronicleLines({ day: today, ticks }) {
  const lines = [`# ${fill(PANEL.words.set_today, { day: today })}`];
  if (!Object.keys(PANEL.lastLines).length) lines.push("days:");
  for (const day of [...new Set(ticks.map((tick) => tick.day))].sort((a, b) => a - b)) {
    const lastLine = PANEL.lastLines[day];
    lines.push(lastLine ? `  ${day} (after line ${lastLine}):` : `  ${day}:`);
    const ofDay = ticks.filter((tick) => tick.day === day);
    for (const verb of new Set(ofDay.map((tick) => tick.verb))) {
      const things = ofDay.filter((tick) => tick.verb === verb);
      const list = things.map(({ typed }) => (/^\d[\d/]*$/.test(typed) ? typed : JSON.stringify(typed)));
      const unnamed = things.filter(({ typed, name }) => typed !== name).map(({ name }) => name.replace(/\s+/g, " "));
      lines.push(`    ${verb}: [${list.join(", ")}]${unnamed.length ? `  # ${unnamed.join(", ")}` : ""}`);
    }
  }
  return `\n${lines.join("\n")}\n`;
}

/** The boxes on the page, and the lines in the panel. */
class TicksView {
  words = PANEL.words;
  lines = one("#panel-chronicle textarea", HTMLTextAreaElement);
  copy = one("#panel-copy", HTMLButtonElement);
  /** @type {Tickable[]} */
  things = JSON.parse(document.getElementById("tickable")?.textContent ?? "[]");

  /** @param {Change} change */
  constructor(change) {
    this.addBoxes();
    // These listen to the document, as a room's text is copied when it opens under its map.
    document.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      const thing = this.things.find(({ id }) => id === target.dataset.thing);
      const { value, checked } = target;
      if (thing) change(({ play }) => setTick(play, thing, value, checked));
    });
    this.copy.addEventListener("click", () => this.copyLines());
  }

  addBoxes() {
    const [own, ...others] = this.things;
    if (!own) return;
    const row = this.boxes(own);
    one("h1", HTMLElement).after(row);
    if (document.body.matches(".page-hex")) {
      row.append(element("button", { id: "party-here", value: own.id }, this.words.moved));
    }
    const people = others.filter(({ id }) => id.startsWith("person:")).map((person) => this.boxes(person, person.name));
    const summary = element("summary", {}, this.words.people);
    if (people.length) row.after(element("details", { className: "ticks-people" }, summary, ...people));
    for (const thing of others) {
      const room = `room-${thing.id.replace("/", "-")}`;
      document.getElementById(room)?.append(this.boxes(thing));
    }
  }

  /** @param {Tickable} thing */
  boxes({ id, name, verbs }, heading = "") {
    const labels = verbs.map((verb) => {
      const box = element("input", { type: "checkbox", value: verb, autocomplete: "off" });
      box.dataset.thing = id;
      return element("label", {}, box, this.words[`tick_${verb}`]);
    });
    const ariaLabel = fill(this.words.ticks_for, { name });
    const title = heading && element("b", {}, heading);
    return element("div", { className: "ticks", role: "group", ariaLabel }, title, ...labels);
  }

  /** @param {Play} play */
  show(play) {
    for (const box of all("input[data-thing]", HTMLInputElement)) {
      const day = recordedOn(box.value, box.dataset.thing ?? "", play.day);
      box.disabled = Boolean(day);
      box.checked = box.disabled || play.ticks.some(({ id, verb }) => id === box.dataset.thing && verb === box.value);
      if (day) box.parentElement?.setAttribute("title", fill(this.words.in_chronicle, { day }));
    }
    const [any, text] = [play.ticks.length > 0, chronicleLines(play)];
    if (text.trim() !== this.lines.value) this.copy.textContent = this.words.copy;
    Object.assign(this.lines, { value: text.trim(), rows: text.split("\n").length - 1, hidden: !any });
    this.copy.hidden = !any;
    this.copy.value = text;
    const hint = one("#panel-chronicle .hint", HTMLElement);
    hint.textContent = any ? fill(this.words.paste, { day: play.day }) : this.words.no_ticks;
  }

  /** A page has no clipboard over plain HTTP, so the lines are also selected for copying by hand. */
  async copyLines() {
    this.lines.select();
    const copied = await navigator.clipboard?.writeText(this.copy.value).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) this.copy.textContent = this.words.copied;
  }
}
