// A host shows 404.html at whatever address was asked for. This finds the wiki's folder among those above that address,
// by looking for its icon, and points the page's links there.
{
  /** @param {URL} folder */
  const lookIn = (folder) => {
    const [icon, above] = [new Image(), new URL("..", folder)];
    icon.onload = () => {
      for (const link of document.querySelectorAll("[data-href]")) {
        link.setAttribute("href", new URL(link.getAttribute("data-href") ?? "", folder).href);
      }
    };
    icon.onerror = () => above.href !== folder.href && lookIn(above);
    icon.src = new URL("assets/icon.svg", folder).href;
  };
  lookIn(new URL(".", location.href));
}
