// A click on a room of a dungeon's map opens its text at the foot of that map, which stays in view.
// Without this script, the same link leads down the page to the text.

for (const figure of document.querySelectorAll(".floor > figure")) {
  figure.append(element("div", { className: "opened", ariaLive: "polite" }));
}

document.querySelector(".dungeon")?.addEventListener("click", (event) => {
  const link = event.target.closest('.floor > figure a[href^="#room-"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const address = link.getAttribute("href");
  const room = document.getElementById(address.slice(1));
  const figure = room.closest(".floor").querySelector("figure");
  const copy = room.cloneNode(true);
  copy.removeAttribute("id");
  for (const panel of document.querySelectorAll(".opened")) panel.replaceChildren();
  figure.querySelector(".opened").append(copy);
  for (const shape of document.querySelectorAll(".floor svg a")) {
    shape.classList.toggle("chosen", shape.getAttribute("href") === address);
  }
  const chosen = figure.querySelector(".chosen");
  chosen.focus({ preventScroll: true });
  chosen.style.scrollMarginBottom = `${copy.parentElement.offsetHeight}px`;
  chosen.scrollIntoView({ block: "nearest" });
  history.replaceState(null, "", address);
});
