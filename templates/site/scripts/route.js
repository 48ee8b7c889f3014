// The route finder. Each hex has the hours of a step to each neighbour: on foot, on horseback and with a boat.

// The quickest way, as [hex, hours so far] from start to end; empty if there is none.
function quickest(hexes, start, end, horse, boat) {
  const best = new Map([[start, { hours: 0 }]]);
  const open = new Set([start]);
  while (open.size) {
    let here;
    for (const id of open) if (!here || best.get(id).hours < best.get(here).hours) here = id;
    if (here === end) break;
    open.delete(here);
    for (const [next, [walked, ridden, sailed]] of Object.entries(hexes.get(here).steps)) {
      const step = Math.min((horse ? ridden : walked) || Infinity, boat && sailed || Infinity);
      const hours = best.get(here).hours + step;
      if (hours < (best.get(next)?.hours ?? Infinity)) {
        best.set(next, { hours, before: here });
        open.add(next);
      }
    }
  }
  const way = [];
  for (let id = end; best.has(id); id = best.get(id).before) way.push([id, best.get(id).hours]);
  return way.reverse();
}

// The form beside the map, and the line that it draws there.
class RouteFinder {
  constructor(form, view, hexes) {
    const line = view.sheet.querySelector(".way");
    Object.assign(this, { form, view, line, hexes, fields: form.elements, words: form.dataset, picking: false });
    form.addEventListener("input", () => this.show());
    form.addEventListener("submit", (event) => event.preventDefault());
    this.fields.pick.addEventListener("click", () => this.picking ? this.stop() : this.begin());
  }

  begin(start = "") {
    this.fields.start.value = start;
    this.fields.end.value = "";
    this.picking = true;
    this.show();
  }

  stop() {
    this.picking = false;
    this.show();
  }

  pick(id) {
    const field = this.fields.start.value ? this.fields.end : this.fields.start;
    field.value = id;
    this.picking = field === this.fields.start;
    this.show();
  }

  show() {
    const { start, end, horse, boat, pick, time } = this.fields;
    const ends = [start.value.trim(), end.value.trim()];
    const known = ends.filter((id) => this.hexes.get(id)?.link);
    const way = known.length === 2 ? quickest(this.hexes, ...ends, horse.checked, boat.checked) : [];
    if (way.length) this.view.include(way.map(([id]) => this.hexes.get(id)), 70);
    pick.ariaPressed = this.picking;
    time.value = this.report(ends, known, way);
    const at = (id) => `${this.hexes.get(id).x} ${this.hexes.get(id).y}`;
    const [casing, stroke, dots] = this.line.children;
    for (const path of [casing, stroke]) {
      path.setAttribute("d", way.map(([id], n) => (n ? "L" : "M") + at(id)).join(""));
    }
    dots.setAttribute("d", known.map((id) => `M${at(id)}h0`).join(""));
    this.form.querySelector("ol").replaceChildren(...way.map(([id, hours]) => {
      const link = this.hexes.get(id).link;
      const name = link ? element("a", { href: link.getAttribute("href") }, link.ariaLabel) : id;
      return element("li", {}, name, element("small", {}, fill(this.words.after, { hours })));
    }));
  }

  report(ends, known, way) {
    const [first] = this.hexes.keys();
    const wrong = ends.find((id) => id.length >= first.length && !known.includes(id));
    if (wrong) return fill(this.words.no_hex, { hex: wrong });
    if (known.length < 2) return this.picking ? this.words[ends[0] ? "pick_end" : "pick_start"] : "";
    if (!way.length) return this.words.no_way;
    const hours = way.at(-1)[1];
    const days = Math.round(hours / this.words.day * 10) / 10;
    return fill(this.words.time, { hours, days, miles: (way.length - 1) * this.words.miles });
  }
}
