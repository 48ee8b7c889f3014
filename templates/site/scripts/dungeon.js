// A click on a room of a dungeon's map opens its text at the foot of that map, which stays in view.
// Without this script, the same link leads down the page to the text.
{
  const shapes = all(".floor svg a", SVGAElement);
  let opened = "";

  /**
   * Returns the room's shape on the map, if the page has that room.
   * @param {string} address
   */
  const open = (address) => {
    const room = document.getElementById(address.slice(1));
    const panel = room?.closest(".floor")?.querySelector(".opened");
    if (!room || !(panel instanceof HTMLElement)) return;
    const copy = /** @type {Element} */ (room.cloneNode(true));
    copy.removeAttribute("id");
    for (const other of all(".opened", HTMLElement)) other.replaceChildren();
    panel.append(copy);
    opened = address;
    for (const shape of shapes) {
      shape.classList.toggle("chosen", shape.href.baseVal === address);
      shape.style.scrollMarginBottom = `${panel.offsetHeight}px`;
    }
    return shapes.find((shape) => shape.href.baseVal === address);
  };

  for (const figure of all(".floor > figure", HTMLElement)) {
    figure.append(element("div", { className: "opened", ariaLive: "polite" }));
  }
  document.addEventListener("click", (event) => {
    const address = targetIn(event, ':is(.floor > figure, #enlarged) a[href^="#room-"]')?.getAttribute("href");
    if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const shape = open(address);
    shape?.focus({ preventScroll: true });
    shape?.scrollIntoView({ block: "nearest" });
    history.replaceState(history.state, "", address);
  });
  const before = keep("room", () => opened);
  if (before) open(before);
}
