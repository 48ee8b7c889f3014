// The front page's map: pointing previews a hex, and choosing one opens it or makes it an end of the route.
{
  const READABLE = 0.7;
  const ZOOM = 1.5;
  const frame = one("#viewport", HTMLElement);
  const cursor = one("#cursor", SVGElement);
  const preview = one("#preview", HTMLElement);
  const inputs = all(".tools input", HTMLInputElement);
  /** @type {Map<string, Hex>} */
  const hexes = new Map(
    gazetteerHexes.map(([id, x, y, name, steps, preview]) => [
      id,
      { id, x, y, name, steps, preview, words: wordsOf(name), link: document.getElementById(`at-${id}`) },
    ]),
  );
  const view = new Viewport(frame, one("#map", HTMLElement));
  const route = new RouteFinder(view, hexes);

  /** @param {Point} point */
  const nearest = (point) => [...hexes.values()].reduce((a, b) => (apart(b, point) < apart(a, point) ? b : a));

  /** @param {MouseEvent} event */
  const hexAt = (event) => {
    const linked = hexes.get(targetIn(event, "a")?.id.slice("at-".length) ?? "");
    if (linked) return linked;
    const point = view.under(view.within(event));
    const blank = nearest(point);
    return apart(blank, point) < 60 ? blank : undefined;
  };

  let current = hexes.get(frame.dataset.home ?? "") ?? nearest({ x: view.width / 2, y: view.height / 2 });
  let pointed = "";
  let mouse = "";

  /** @param {Hex} hex */
  const point = (hex) => {
    if (hex.id === pointed) return;
    current = hex;
    pointed = hex.id;
    cursor.setAttribute("transform", `translate(${hex.x} ${hex.y})`);
    cursor.removeAttribute("visibility");
    preview.innerHTML = hex.preview;
  };

  /** Does what the address asks: `#hex=0407` or `#from=0407`. */
  const followAddress = () => {
    const asked = new URLSearchParams(location.hash.slice(1));
    const hex = hexes.get(asked.get("hex") ?? asked.get("from") ?? "");
    if (!hex) return;
    point(hex);
    view.centre(hex, Math.max(view.scale, asked.has("hex") ? 1.1 : 0));
    if (!asked.has("from")) return;
    route.start.value = hex.id;
    route.lastUsed = route.end;
    route.beginPicking();
  };

  // The arrow keys reach every hex, so Tab need not stop at each.
  for (const { link } of hexes.values()) link?.setAttribute("tabindex", "-1");
  frame.addEventListener("focus", () => frame.matches(":focus-visible") && point(current));
  frame.addEventListener("pointermove", (event) => {
    // A browser also sends this when the map slides under a mouse that is at rest.
    const moved = mouse !== `${event.screenX} ${event.screenY}`;
    mouse = `${event.screenX} ${event.screenY}`;
    const hex = moved && !view.pointers.size && hexAt(event);
    if (hex) point(hex);
  });
  frame.addEventListener("click", (event) => {
    const [hex, dragged] = [hexAt(event), view.dragged && event.detail];
    if (dragged || route.toPick.length) event.preventDefault();
    if (!hex || dragged) return;
    point(hex);
    if (route.toPick.length) route.pick(hex);
  });
  frame.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // Sideways moves lean up and down by turns, which keeps them to one row of hexes.
    const lean = current.y % 100 ? 20 : -20;
    const step = { ArrowLeft: [-95, lean], ArrowRight: [95, lean], ArrowUp: [0, -100], ArrowDown: [0, 100] }[event.key];
    const factor = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM }[event.key];
    if (step) point(nearest({ x: current.x + step[0], y: current.y + step[1] }));
    else if (factor) view.zoom(factor);
    else if (event.key !== "Enter") return;
    else if (route.toPick.length) route.pick(current);
    else current.link?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    event.preventDefault();
    view.reveal(current, 90);
  });
  one("#zoom-in", HTMLElement).addEventListener("click", () => view.zoom(ZOOM));
  one("#zoom-out", HTMLElement).addEventListener("click", () => view.zoom(1 / ZOOM));
  one("#zoom-whole", HTMLElement).addEventListener("click", () => view.zoom(0));
  addEventListener("hashchange", followAddress);

  const tools = one(".tools", HTMLElement);
  const before = keep("map", () => ({
    centre: view.under(view.middle),
    scale: view.scale,
    pointed,
    inputs: inputs.map(({ value, checked }) => ({ value, checked })),
    scrolled: tools.scrollTop,
  }));
  if (before) {
    for (const [n, input] of inputs.entries()) Object.assign(input, before.inputs[n]);
    const hex = hexes.get(before.pointed);
    if (hex) point(hex);
    route.show(false);
    view.centre(before.centre, before.scale);
    tools.scrollTop = before.scrolled;
  } else {
    view.centre(current, Math.max(READABLE, Math.min(1, frame.clientWidth / view.width)));
    followAddress();
  }
}
