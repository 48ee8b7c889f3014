// The data that publish/site/panel.py and ticks.py write for the play panel.

type Ground = "open" | "cover" | "underground";

/** `content/climates/weather.yaml` explains each field. */
type Weather = Record<"name" | "text", string> &
  Record<"lost" | "forage" | "hours" | "wet_hours" | "day", number> &
  Record<"seasonal" | "half_speed" | "ashore", boolean>;

/** A side of a hex. `hex` is null at the map's edge, and a river or shore leads across one that is `followed`. */
type Side = [point: string, hex: string | null, name: string, followed: boolean, ways: Way[]];

/** `sight` and `encounter` are HTML. `table` names the part with its table of encounters. `sides` run clockwise. */
type PartyHex = Record<"id" | "name" | "terrain" | "table" | "sight" | "encounter", string> & { sides: Side[] };

type Tickable = { id: string; name: string; typed: string; verbs: string[] };

declare const PANEL: {
  words: Record<string, string>;
  markup: string;
  /** The files in `panel/`, and what follows their addresses. */
  parts: string[];
  version: string;
  seed: string;
  today: number;
  lastDay: number;
  start: string;
  days: Record<number, [date: string, weather: string | null, events: string] | undefined>;
  /** The last day on which the chronicle has each event, such as "explored 0407". */
  recorded: Record<string, number | undefined>;
  /** The chronicle's last line for each day that it has. */
  lastLines: Record<number, number | undefined>;
  /** The days after which a cleared place has new foes. */
  restocked: number;
  travel: Record<"day" | "explore" | "search" | "encounter", number>;
  weather: Weather[];
  terrains: Record<
    string,
    { name: string; lost: number; forage: number; wet: boolean; ground: Ground; hazard: string }
  >;
  meeting: {
    surprise: number;
    surprise_rule: string;
    distance: Partial<Record<Ground, string>>;
    surprised: Partial<Record<Ground, string>>;
    reaction: string;
    reactions: Record<string, string>;
  };
};

interface Window {
  panelParts: Record<string, unknown>;
}
