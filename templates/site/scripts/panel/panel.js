// Puts the panel on the page. Every change reads what is stored, alters it, stores it and shows it again.

/** @typedef {(action: (day: Day) => unknown, tab?: string) => void} Change `tab` is the one to show afterwards. */

{
  const main = one("main", HTMLElement);
  makeDiceButtons(main);
  makeFoeButtons(main);
  document.body.append(fromMarkup(PANEL.markup));

  const store = new PlayStore();
  const panel = one("#panel", HTMLElement);
  const toggle = one("#panel-toggle", HTMLButtonElement);
  const latest = one("#panel-latest", HTMLElement);
  const coversPage = matchMedia("(max-width: 60rem)");
  let queue = Promise.resolve();
  // The page makes room at once, so that it does not shift when the party's hex has loaded.
  document.documentElement.classList.toggle("panel-open", store.read().open && !coversPage.matches);

  /**
   * Catches up with a site that was built again: its `today` may be later, and its chronicle may have the ticks.
   * @param {Play} play
   */
  const resume = async (play) => {
    const day = new Day(play, await loadHex(play.hex));
    play.hex = day.hex.id;
    play.ticks = play.ticks.filter((tick) => !recordedOn(tick.verb, tick.id, tick.day));
    if (play.day < PANEL.today) day.dawn(PANEL.today);
    play.weather = PANEL.days[play.day]?.[1] ?? play.weather;
    day.writeLog();
    return day;
  };

  /**
   * Changes wait their turn, since one may have to load a part of the map.
   * @param {(day: Day) => unknown} action
   */
  const run = (action, save = true) => {
    const next = async () => {
      const day = await resume(store.read());
      const last = day.play.log.at(-1)?.id ?? 0;
      await action(day);
      day.writeLog();
      if (save) store.write(day.play);
      await show(await resume(day.play), (day.play.log.at(-1)?.id ?? 0) > last);
    };
    queue = queue.then(next).catch((error) => {
      latest.textContent = PANEL.words.failed;
      reportError(error);
    });
  };

  /** @type {Change} */
  const change = (action, tab) =>
    run((day) => {
      store.remember();
      day.play.tab = tab ?? day.play.tab;
      return action(day);
    });

  /** @param {Partial<Play>} view */
  const setView = (view) => run(({ play }) => Object.assign(play, view));

  const [controls, log] = [new ControlsView(change), new LogView(change)];
  const [foes, ticks] = [new FoesView(change), new TicksView(change)];

  /**
   * @param {Day} day
   * @param {boolean} logged
   */
  const show = async (day, logged) => {
    const { play, hex } = day;
    const focused = panel.contains(document.activeElement) ? document.activeElement : null;
    if (play.open) await controls.show(day, store.earlier.length > 0);
    one("#panel-date", HTMLElement).textContent = dateOf(play.day);
    one("#panel-place", HTMLElement).textContent = `${hex.name} ${hex.id} · ${day.terrain.name}`;
    for (const marked of all(".cells .party", Element)) marked.classList.remove("party");
    document.getElementById(`at-${hex.id}`)?.classList.add("party");
    ticks.show(play);
    if (play.open) {
      log.show(play.log);
      foes.show(play.foes);
      showTabs(play);
    }
    toggle.ariaExpanded = String(play.open);
    one("#panel-body", HTMLElement).hidden = !play.open;
    document.documentElement.classList.toggle("panel-open", play.open);
    coverPage();
    if (focused && !focused.checkVisibility()) {
      const again = document.getElementById(focused.id);
      (again?.checkVisibility() ? again : toggle).focus({ preventScroll: true });
    }
    if (logged && play.tab === "log") log.section.scrollTo(0, 0);
    const lines = logged ? [...fromMarkup(play.log.at(-1)?.html ?? "").children] : [];
    latest.textContent = lines.map((line) => line.textContent).join(" ") || (store.works ? "" : PANEL.words.unsaved);
    latest.classList.toggle("in-log", logged && play.open && play.tab === "log");
  };

  /** What the open panel hides on a narrow screen is out of the keyboard's reach too. */
  const coverPage = () => {
    const covered = coversPage.matches && toggle.ariaExpanded === "true";
    for (const part of all("body > :is(header, nav, main)", HTMLElement)) part.inert = covered;
  };
  coversPage.addEventListener("change", coverPage);

  /** @param {Play} play */
  const showTabs = (play) => {
    /** @type {Record<string, number>} */
    const counts = { foes: play.foes.length, chronicle: play.ticks.length };
    for (const button of all("[data-tab]", HTMLElement, panel)) {
      const { tab = "" } = button.dataset;
      button.ariaPressed = String(tab === play.tab);
      one("small", HTMLElement, button).textContent = String(counts[tab] || "");
      one(`#panel-${tab}`, HTMLElement).hidden = tab !== play.tab;
    }
  };

  /** @type {Record<string, () => unknown>} */
  const actions = {
    watch: () => change((day) => day.watch(), "log"),
    explore: () => change((day) => day.over || day.lookRound("explore", "explored"), "log"),
    search: () => change((day) => day.over || day.lookRound("search", "searched"), "log"),
    forage: () => change((day) => day.canForage && day.forage(), "log"),
    camp: () => change((day) => day.camp(), "log"),
    encounter: () => change((day) => day.encounter(), "log"),
    undo: () => run(({ play }) => store.undo(play)),
    reset: () =>
      confirm(PANEL.words.reset_sure) && change(({ play }) => Object.assign(play, newPlay(), { open: true })),
  };

  toggle.addEventListener("click", () => run(({ play }) => Object.assign(play, { open: !play.open })));
  document.addEventListener("click", (event) => {
    const button = targetIn(event, "button");
    const line = targetIn(event, "[data-hp]");
    if (!(button instanceof HTMLButtonElement) || button.ariaDisabled === "true") return;
    const { action, tab } = button.dataset;
    if (action) actions[action]();
    else if (tab) setView({ tab });
    else if (button.id === "party-here") change(async (day) => day.arrive(await loadHex(button.value)), "log");
    else if (button.matches(".track") && line instanceof HTMLElement) {
      change((day) => trackFoes(day, line));
      run(() => one("li button", HTMLElement, foes.section).focus(), false);
    }
  });

  // P works anywhere on the page. The other keys work while the focus is in the panel.
  document.addEventListener("keydown", (event) => {
    const inPanel = Boolean(targetIn(event, "#panel"));
    if (event.key === "Escape" && inPanel) return setView({ open: false });
    const typing = targetIn(event, "input:not([type=checkbox]), textarea, select, dialog");
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const key = event.key.toUpperCase();
    const button = all("[aria-keyshortcuts]", HTMLElement, panel).find((other) => other.ariaKeyShortcuts === key);
    if (!button?.checkVisibility() || !(inPanel || button === toggle)) return;
    event.preventDefault();
    button.focus();
    if (inPanel || toggle.ariaExpanded === "false") button.click();
  });

  addEventListener("storage", ({ key }) => {
    if (key !== PLAY_KEY) return;
    store.earlier = [];
    run(() => {}, false);
  });
  // On a phone the open panel would hide the page that a link has just led to.
  addEventListener("pageshow", () => {
    store.earlier = [];
    setView(coversPage.matches ? { open: false } : {});
  });
}
