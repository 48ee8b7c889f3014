/** The rules of "Running a day". Each action changes `play`, and adds to the `lines` of one entry of the log. */
class Day {
  words = PANEL.words;
  /** @type {Node[]} */
  lines = [];

  /**
   * @param {Play} play
   * @param {PartyHex} hex
   */
  constructor(play, hex) {
    this.play = play;
    this.hex = hex;
  }

  get weather() {
    return PANEL.weather.find(({ name }) => name === this.play.weather) ?? PANEL.weather[0];
  }

  get terrain() {
    return PANEL.terrains[this.hex.terrain];
  }

  get dusk() {
    return Math.max(1, PANEL.travel.day + this.weather.day);
  }

  get noon() {
    return this.dusk / 2;
  }

  get over() {
    return this.play.hours >= this.dusk;
  }

  /** The end of this watch of daylight. */
  get until() {
    const morning = this.play.hours < this.noon;
    return { hours: morning ? this.noon : this.dusk, name: morning ? this.words.until_noon : this.words.until_dusk };
  }

  /** Ends the entry. */
  writeLog() {
    if (!this.lines.length) return;
    const html = element("div", {}, ...this.lines.splice(0)).innerHTML;
    this.play.log.push({ id: (this.play.log.at(-1)?.id ?? 0) + 1, html });
  }

  /**
   * Past the almanac's end, the weather is rolled on its table.
   * @param {number} day
   */
  dawn(day) {
    const [, name, events = ""] = PANEL.days[day] ?? [];
    const table = PANEL.weather.filter(({ seasonal }) => !seasonal);
    const weather = name ?? table[rollDie(table.length) - 1]?.name ?? "";
    Object.assign(this.play, { day, weather, hours: 0, noonRolled: false, foraged: 0 });
    this.lines.push(element("p", { className: "date" }, dateOf(day)));
    this.tellWeather(this.words.dawn);
    this.lines.push(fromMarkup(events));
  }

  /** @param {string} label */
  tellWeather(label) {
    const { name, text } = this.weather;
    this.lines.push(logLine(label, element("b", {}, `${name}.`), " ", rolledWords(text, {})));
  }

  /** @param {number} hours */
  async spend(hours) {
    this.play.hours += hours;
    if (this.play.hours < this.noon || this.play.noonRolled) return;
    this.play.noonRolled = true;
    await this.checkEncounter(this.words.noon);
  }

  /** @param {string} label */
  async checkEncounter(label) {
    const { happens, roll } = rollChance(PANEL.travel.encounter);
    if (happens) await this.encounter(label, rolledWords(`${this.words.met} `, { roll }));
    else this.lines.push(logLine(label, rolledWords(this.words.quiet, { roll })));
  }

  /**
   * @param {string} label
   * @param {Node | string} check
   */
  async encounter(label = this.words.encounter, check = "") {
    const { source, html } = await drawEncounter(this.play, this.hex);
    this.lines.push(logLine(label, check, source), rollEncounter(html, this.terrain.ground));
  }

  /**
   * The quickest way across a side that this party has in this weather, if it has any.
   * @param {Side} side
   */
  async wayAcross([, hex, , , ways]) {
    if (!hex) return;
    const [{ weather, play }, entered] = [this, await loadHex(hex)];
    const usable = ways.filter(([by, , , needsBoat]) => {
      const afloat = by !== "land" && by !== "road";
      return (play.boat || !needsBoat) && !(afloat && weather.ashore);
    });
    const timed = usable.map(([by, walked, ridden]) => {
      const usual = play.horse ? ridden : walked;
      const wet = by === "land" && PANEL.terrains[entered.terrain].wet ? weather.wet_hours : 0;
      const hours = Math.max(Math.min(1, usual), usual + weather.hours + wet) * (weather.half_speed ? 2 : 1);
      return { by, hours, entered };
    });
    return timed.sort((a, b) => a.hours - b.hours).at(0);
  }

  /**
   * Rolls for getting lost on leaving the hex, and returns the side by which the party does leave.
   * @param {Side} meant
   */
  async keepCourse(meant) {
    const { happens, roll } = rollChance(this.terrain.lost + this.weather.lost);
    if (!happens) {
      this.lines.push(logLine(this.words.lost, rolledWords(this.words.on_course, { roll })));
      return meant;
    }
    const [{ sides }, left] = [this.hex, rollDie(6) <= 3];
    const strayed = sides[(sides.indexOf(meant) + (left ? sides.length - 1 : 1)) % sides.length];
    const open = await this.wayAcross(strayed);
    const slots = { point: meant[0], hand: left ? this.words.left : this.words.right, roll };
    const told = rolledWords(open ? this.words.strayed : this.words.barred, slots);
    this.lines.push(logLine(this.words.lost, element("strong", {}, told)));
    return open ? strayed : meant;
  }

  /**
   * Crosses one hex. Returns whether there was a way.
   * @param {string} point
   */
  async travel(point) {
    const meant = this.hex.sides.find((side) => side[0] === point);
    const planned = meant && (await this.wayAcross(meant));
    if (!meant || !planned || this.over) return false;
    const guided = this.play.guide || planned.by !== "land" || meant[3];
    const taken = guided ? meant : await this.keepCourse(meant);
    const { by, hours, entered } = (await this.wayAcross(taken)) ?? planned;
    const went = fill(this.words.went, { point: capitalised(taken[0]), hours, by: this.words[`by_${by}`] });
    this.lines.push(logLine(this.words.travel, went));
    this.arrive(entered);
    this.play.course = point;
    if (by === "land" || by === "boat") this.lines.push(logLine(this.words.hazard, fromMarkup(this.terrain.hazard)));
    this.tick("seen");
    await this.spend(hours);
    return true;
  }

  /** @param {PartyHex} hex */
  arrive(hex) {
    this.hex = hex;
    Object.assign(this.play, { hex: hex.id, course: "" });
    this.lines.push(element("p", {}, fromMarkup(hex.sight)));
  }

  /** @param {string} verb */
  tick(verb) {
    setTick(this.play, { id: this.hex.id, name: this.hex.name, typed: this.hex.id }, verb, true);
  }

  /** The party keeps its course until noon or dusk, and stays where it is if it has none. At dusk, it camps. */
  async watch() {
    if (this.over) return this.camp();
    const { hours, name } = this.until;
    this.tellWeather(hours === this.noon ? this.words.morning : this.words.afternoon);
    while (this.play.hours < hours) {
      if (await this.travel(this.play.course)) continue;
      this.play.course = "";
      this.lines.push(logLine(this.words.stay, fill(this.words.waited, { until: name })));
      await this.spend(hours - this.play.hours);
    }
  }

  /**
   * @param {"explore" | "search"} action
   * @param {"explored" | "searched"} verb
   */
  async lookRound(action, verb) {
    const hours = PANEL.travel[action];
    const link = one("a", HTMLAnchorElement, fromMarkup(this.hex.sight));
    this.lines.push(logLine(this.words[action], fill(this.words[verb], { hours }), " ", link));
    this.play.course = "";
    this.tick(verb);
    if (action === "search") await this.checkEncounter(this.words.search);
    await this.spend(hours);
  }

  /** The first roll of the day is free, and the second takes as long as exploring. */
  get canForage() {
    return this.play.foraged === 0 || (this.play.foraged === 1 && !this.over);
  }

  async forage() {
    const hours = this.play.foraged++ ? PANEL.travel.explore : 0;
    const { happens, roll } = rollChance(this.terrain.forage + this.weather.forage);
    const found = rolledWords(happens ? this.words.forage_found : this.words.forage_none, {
      roll,
      rations: rollDie(6),
    });
    this.lines.push(logLine(this.words.forage, hours ? `${fill(this.words.forage_again, { hours })} ` : "", found));
    await this.spend(hours);
  }

  async camp() {
    const carried = Math.max(0, this.play.hours - this.dusk);
    await this.spend(this.dusk);
    await this.checkEncounter(this.words.night);
    this.dawn(Math.min(this.play.day + 1, PANEL.lastDay));
    if (carried) this.lines.push(element("p", {}, fill(this.words.carried, { hours: carried })));
    await this.spend(carried);
  }
}
