// The data that publish/site/ writes for the scripts.

/** From `assets.py`. `digits` is the length of each half of a hex's number, and `index` the search index's address. */
declare const SITE: { digits: number; index: string; words: Record<string, Record<string, string>> };

/** From `search.py`. */
declare const gazetteerPages: [path: string, title: string, kind: string, hex: string, code: string, text: string][];

/** From `travel.py`: one way to take a step. */
type Way = [by: string, walked: number, ridden: number, needsBoat: boolean];

/** From `build.py`. A blank hex has no name. */
declare const gazetteerHexes: [
  id: string,
  x: number,
  y: number,
  name: string,
  steps: Record<string, Way[]>,
  preview: string,
][];
