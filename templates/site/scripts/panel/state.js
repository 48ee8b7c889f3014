// What the browser keeps of play. Each site has its own, since pages opened from file:// all share one store.

/**
 * @typedef {{ id: number, html: string }} Entry
 * @typedef {{ day: number, verb: string, id: string, name: string, typed: string }} Tick
 * @typedef {{ name: string, html: string, ground: Ground, count: number, hp: number, left: number[] }} FoeGroup
 * @typedef {ReturnType<typeof newPlay>} Play
 */

const PLAY_KEY = `gazetteer play ${PANEL.seed} ${new URL("..", PANEL_SCRIPT).pathname}`;
const MOST_ENTRIES = 200;
const MOST_UNDONE = 30;

function newPlay() {
  return {
    /** 0 until the first dawn. */
    day: 0,
    weather: "",
    /** Spent since dawn. Any past the day's end are taken from tomorrow. */
    hours: 0,
    noonRolled: false,
    foraged: 0,
    hex: PANEL.start,
    /** The point of the compass that the party last made for, unless it has stopped since. */
    course: "",
    horse: false,
    boat: false,
    guide: false,
    /** @type {string[]} The hexes whose own encounter has been used. */
    met: [],
    /** @type {Entry[]} Oldest first. */
    log: [],
    /** @type {FoeGroup[]} */
    foes: [],
    /** @type {Tick[]} */
    ticks: [],
    open: false,
    tab: "log",
  };
}

/** Where the browser refuses to store anything, play goes on in this page alone. */
class PlayStore {
  saved = "{}";
  works = true;
  /** @type {string[]} */
  earlier = [];

  /** @returns {Play} */
  read() {
    try {
      if (this.works) this.saved = localStorage.getItem(PLAY_KEY) ?? "{}";
    } catch {
      this.works = false;
    }
    try {
      return { ...newPlay(), ...JSON.parse(this.saved) };
    } catch {
      return newPlay();
    }
  }

  /** @param {Play} play */
  write(play) {
    this.saved = JSON.stringify({ ...play, log: play.log.slice(-MOST_ENTRIES) });
    try {
      localStorage.setItem(PLAY_KEY, this.saved);
    } catch {
      this.works = false;
    }
  }

  /** Call this before a change that can be undone. */
  remember() {
    this.earlier = [...this.earlier, this.saved].slice(-MOST_UNDONE);
  }

  /** @param {Play} play */
  undo(play) {
    Object.assign(play, JSON.parse(this.earlier.pop() ?? "{}"), { open: play.open, tab: play.tab });
  }
}
