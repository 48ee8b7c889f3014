// The front page's map: pointing previews a hex, and choosing one opens it or makes it an end of the route.
{
  const READABLE = 0.7;
  const ZOOM = 1.5;
  const byId = (id) => document.getElementById(id);
  const [frame, cursor] = [byId("viewport"), byId("cursor")];
  const hexes = new Map(gazetteerHexes.map(([id, x, y, steps, preview]) => (
    [id, { id, x, y, steps, preview, link: byId(`at-${id}`) }]
  )));
  const view = new Viewport(frame, byId("map"));
  const route = new RouteFinder(byId("route"), view, hexes);
  const hexAt = (event) => hexes.get(event.target.closest("a")?.id.slice(3));
  const nearest = (x, y) => [...hexes.values()].reduce(
    (a, b) => Math.hypot(b.x - x, b.y - y) < Math.hypot(a.x - x, a.y - y) ? b : a,
  );
  const hint = byId("preview").innerHTML;
  let current = hexes.get(frame.dataset.home) ?? nearest(view.width / 2, view.height / 2);

  const point = (hex) => {
    current = hex;
    cursor.setAttribute("transform", `translate(${hex.x} ${hex.y})`);
    cursor.removeAttribute("visibility");
    byId("preview").innerHTML = hex.preview || hint;
  };

  const follow = () => {
    const asked = new URLSearchParams(location.hash.slice(1));
    const hex = hexes.get(asked.get("hex") ?? asked.get("from"));
    if (!hex) return;
    point(hex);
    view.centre(hex, Math.max(view.scale, asked.has("hex") ? 1.1 : 0));
    if (asked.has("from")) route.begin(hex.id);
  };

  // The arrow keys reach every hex, so Tab need not stop at each.
  for (const { link } of hexes.values()) link?.setAttribute("tabindex", -1);
  frame.addEventListener("pointerover", (event) => hexAt(event) && !view.pointers.size && point(hexAt(event)));
  frame.addEventListener("click", (event) => {
    const [hex, dragged] = [hexAt(event), view.dragged && event.detail];
    if (dragged || route.picking) event.preventDefault();
    if (hex && !dragged && route.picking) route.pick(hex.id);
  });
  frame.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // Sideways moves lean up and down by turns, which keeps them to one row of hexes.
    const lean = current.y % 100 ? 20 : -20;
    const step = { ArrowLeft: [-95, lean], ArrowRight: [95, lean], ArrowUp: [0, -100], ArrowDown: [0, 100] }[event.key];
    const factor = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM }[event.key];
    if (step) point(nearest(current.x + step[0], current.y + step[1]));
    else if (factor) view.zoom(factor);
    else if (event.key === "Enter" && current.link && route.picking) route.pick(current.id);
    else if (event.key === "Enter" && current.link) location.assign(current.link.getAttribute("href"));
    else if (event.key === "Escape") route.stop();
    else return;
    event.preventDefault();
    view.reveal(current, 90);
  });
  byId("zoom-in").addEventListener("click", () => view.zoom(ZOOM));
  byId("zoom-out").addEventListener("click", () => view.zoom(1 / ZOOM));
  byId("zoom-whole").addEventListener("click", () => view.zoom(0));
  addEventListener("hashchange", follow);
  addEventListener("pageshow", () => route.show());

  view.centre(current, Math.max(READABLE, Math.min(1, frame.clientWidth / view.width)));
  follow();
}
