/** The form beside the map, and the line that it draws there. */
class RouteFinder {
  words = SITE.words.explorer;
  form = one("#route", HTMLFormElement);
  start = one("[name=start]", HTMLInputElement, this.form);
  end = one("[name=end]", HTMLInputElement, this.form);
  horse = one("[name=horse]", HTMLInputElement, this.form);
  boat = one("[name=boat]", HTMLInputElement, this.form);
  button = one("[name=pick]", HTMLButtonElement, this.form);
  answer = one("output", HTMLOutputElement, this.form);
  lastUsed = this.end;
  /** @type {HTMLInputElement[]} The boxes that are still to be picked on the map. */
  toPick = [];
  beforePicking = ["", ""];

  /**
   * @param {Viewport} view
   * @param {Map<string, Hex>} hexes
   */
  constructor(view, hexes) {
    this.view = view;
    this.hexes = hexes;
    this.form.addEventListener("input", (event) => {
      if (event.target === this.start || event.target === this.end) this.toPick = [];
      this.show();
    });
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.button.addEventListener("click", () => (this.toPick.length ? this.cancel() : this.beginPicking()));
    for (const box of [this.start, this.end]) box.addEventListener("focus", () => this.enter(box));
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.cancel());
  }

  /**
   * The names to suggest are listed when a box is first used, since a large map has thousands.
   * @param {HTMLInputElement} box
   */
  enter(box) {
    this.lastUsed = box;
    if (!box.list || box.list.options.length) return;
    for (const { id, name } of this.hexes.values()) if (name) box.list.append(new Option("", `${name} ${id}`));
  }

  /** Picking fills the empty boxes or, if both are filled, the one that was last used. */
  beginPicking() {
    const empty = [this.start, this.end].filter((box) => !box.value.trim());
    this.beforePicking = [this.start.value, this.end.value];
    this.toPick = empty.length ? empty : [this.lastUsed];
    this.show();
    this.view.frame.focus({ preventScroll: true });
    this.view.frame.scrollIntoView({ block: "nearest" });
  }

  /** @param {Hex} hex */
  pick(hex) {
    const box = this.toPick.shift();
    if (box) box.value = hex.id;
    this.show();
  }

  cancel() {
    if (!this.toPick.length) return;
    [this.start.value, this.end.value] = this.beforePicking;
    this.toPick = [];
    this.show();
  }

  /**
   * The hex that a box names, or else what is wrong with it. A number that is still being typed is neither.
   * @param {HTMLInputElement} box
   * @returns {{ hex?: Hex, fault?: string }}
   */
  read(box) {
    const typed = box.value.trim();
    const { hex, terms } = readQuery(typed, this.hexes);
    if (hex || !typed) return { hex: this.hexes.get(hex) };
    if (/^(hex)?[\s#\d.,-]*$/i.test(typed)) {
      const unfinished = [...this.hexes.keys()].some((id) => id.startsWith(typed.replace(/[^\d-]/g, "")));
      return unfinished ? {} : { fault: fill(this.words.no_hex, { hex: typed.replace(/^(hex)?[\s#]*/i, "") }) };
    }
    const named = [...this.hexes.values()].filter(({ name }) => name);
    const exact = named.filter(({ words }) => words.replace(/^ the /, " ") === wordsOf(typed).replace(/^ the /, " "));
    const found = exact.length ? exact : bestFitting(named, terms, ({ words }) => words);
    if (found.length === 1) return { hex: found[0] };
    return { fault: fill(found.length ? this.words.several : this.words.no_place, { name: typed }) };
  }

  /** With `follow`, the map and the page move to bring the answer into view. */
  show(follow = true) {
    const [from, to] = [this.read(this.start), this.read(this.end)];
    const ends = [from.hex, to.hex].filter((hex) => hex !== undefined);
    const party = { horse: this.horse.checked, boat: this.boat.checked };
    const steps = from.hex && to.hex ? quickest(this.hexes, from.hex, to.hex, party) : [];
    const [picking] = this.toPick;
    const asked = picking && this.words[`pick_${picking.name}`];
    this.button.textContent = picking ? this.words.cancel : this.words.pick;
    this.form.classList.toggle("picking", Boolean(picking));
    this.answer.value = asked ?? from.fault ?? to.fault ?? this.summary(ends, steps, party.boat);
    one("ol", HTMLElement, this.form).replaceChildren(...steps.map((step) => this.listed(step)));

    const line = steps.map(({ hex }, n) => `${n ? "L" : "M"}${hex.x} ${hex.y}`).join("");
    const [casing, stroke, dots] = all(".way path", SVGElement);
    casing.setAttribute("d", line);
    stroke.setAttribute("d", line);
    dots.setAttribute("d", ends.map(({ x, y }) => `M${x} ${y}h0`).join(""));
    if (!follow || picking || ends.length < 2) return;
    this.view.include([...ends, ...steps.map(({ hex }) => hex)], 110);
    this.answer.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Hex[]} ends
   * @param {Step[]} steps
   * @param {boolean} boat
   */
  summary(ends, steps, boat) {
    const [last, blank] = [steps.at(-1), ends.find(({ name }) => !name)];
    if (!last && blank) return fill(this.words.blank, { hex: blank.id });
    if (!last) return ends.length < 2 ? "" : boat ? this.words.no_way_by_boat : this.words.no_way;
    const days = Math.round((last.hours / Number(this.form.dataset.day)) * 10) / 10;
    const miles = (steps.length - 1) * Number(this.form.dataset.miles);
    return fill(this.words.time, { hours: last.hours, days, miles });
  }

  /** @param {Step} step */
  listed({ hex, hours, by }) {
    const href = hex.link?.getAttribute("href");
    const name = href ? element("a", { href }, `${hex.name} ${hex.id}`) : element("span", {}, hex.id);
    const way = by && element("small", { className: "by" }, this.words[`by_${by}`]);
    return element("li", {}, name, way, element("small", {}, fill(this.words.after, { hours })));
  }
}
