/** The panel's clock, compass and buttons, and the party's settings. */
class ControlsView {
  words = PANEL.words;
  rose = one("#panel-rose", HTMLElement);
  form = one("#panel-party form", HTMLFormElement);
  hexBox = one("[name=hex]", HTMLInputElement, this.form);
  dayBox = one("[name=day]", HTMLInputElement, this.form);
  party = /** @type {const} */ (["horse", "boat", "guide"]).map((name) => ({
    name,
    box: one(`#panel-party [name=${name}]`, HTMLInputElement),
  }));

  /** @param {Change} change */
  constructor(change) {
    this.change = change;
    Object.assign(this.dayBox, { min: PANEL.today, max: PANEL.lastDay });
    for (const { name, box } of this.party) {
      box.addEventListener("change", () => {
        const { checked } = box;
        change(({ play }) => Object.assign(play, { [name]: checked }));
      });
    }
    this.hexBox.addEventListener("input", () => this.hexBox.setCustomValidity(""));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.setHexAndDay(this.hexBox.value, this.dayBox.valueAsNumber);
    });
  }

  /**
   * @param {string} typed
   * @param {number} number
   */
  async setHexAndDay(typed, number) {
    const hex = await findHex(readQuery(typed, { has: (id) => PANEL.parts.includes(columnOf(id)) }).hex);
    this.hexBox.setCustomValidity(hex ? "" : fill(this.words.no_hex, { hex: typed }));
    if (!hex) return void this.hexBox.reportValidity();
    this.change((day) => {
      if (number !== day.play.day) day.dawn(number);
      if (hex.id !== day.hex.id) day.arrive(hex);
    });
  }

  /**
   * @param {Day} day
   * @param {boolean} canUndo
   */
  async show(day, canUndo) {
    const { play, hex } = day;
    const points = await Promise.all(hex.sides.map((side, n) => this.point(day, side, n + 1)));
    const stay = element("button", { id: "rose-stay", ariaPressed: String(!play.course) }, this.words.stay);
    stay.onclick = () => this.change(({ play }) => Object.assign(play, { course: "" }));
    stay.ariaKeyShortcuts = "0";
    this.rose.replaceChildren(...points, stay);
    this.showClock(day);

    const plan = day.over ? this.words.watch_night : play.course ? this.words.watch_march : this.words.watch_stay;
    const planned = element("small", {}, fill(plan, { point: play.course, until: day.until.name }));
    one("#panel-watch", HTMLElement).replaceChildren(this.words.watch, " ", planned);
    const barred = { explore: day.over, search: day.over, forage: !day.canForage, undo: !canUndo };
    for (const [name, is] of Object.entries(barred)) one(`#panel-${name}`, HTMLElement).ariaDisabled = String(is);
    for (const { name, box } of this.party) box.checked = play[name];
    this.hexBox.setCustomValidity("");
    [this.hexBox.value, this.dayBox.value] = [hex.id, String(play.day)];
  }

  /** @param {Day} day */
  showClock({ play, dusk, noon, over, weather }) {
    const [hours, words] = all("#panel-clock span", HTMLElement);
    hours.style.cssText = `--boxes:${dusk};--left:${(100 * play.hours) / dusk}%`;
    const part = play.hours < noon ? this.words.morning : this.words.afternoon;
    const slots = { weather: weather.name, part, hours: dusk - play.hours };
    words.textContent = fill(over ? this.words.clock_dusk : this.words.clock, slots);
    words.title = weather.text;
  }

  /**
   * @param {Day} day
   * @param {Side} side
   * @param {number} key
   */
  async point(day, side, key) {
    const [point, hex, name] = side;
    const way = await day.wayAcross(side);
    const slots = { point: capitalised(point), hex: hex ?? "", name, hours: way?.hours ?? 0 };
    const told = way
      ? fill(this.words.go, { ...slots, by: this.words[`by_${way.by}`] })
      : fill(this.words.no_way, slots);
    const initials = point.replace(/(\w)\w*-?/g, "$1").toUpperCase();
    const hours = way ? fill(this.words.short_hours, slots) : "–";
    const className = `${point} ${way ? `by-${way.by}` : ""} ${point === day.play.course ? "course" : ""}`;
    const button = element("button", { id: `rose-${point}`, className, title: told }, `${initials} `);
    button.append(element("small", {}, hours));
    button.ariaLabel = `${button.textContent}, ${told}`;
    button.ariaKeyShortcuts = String(key);
    button.ariaDisabled = String(!way || day.over);
    button.onclick = () => button.ariaDisabled === "true" || this.change((day) => day.travel(point), "log");
    return button;
  }
}
