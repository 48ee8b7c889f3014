// Only the preview adds this to a page. It reloads the page when the site has changed, and shows any mistake.
{
  const { version } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const banner = Object.assign(document.createElement("details"), { id: "mistake" });
  const heading = banner.appendChild(document.createElement("summary"));
  const message = banner.appendChild(document.createElement("pre"));
  // A mistake may quote a secret, and the players may be looking at their edition.
  banner.open = Boolean(document.querySelector(".edition.gm"));

  const check = async () => {
    const asked = document.hidden ? null : fetch("/_preview/state").then((response) => response.json());
    /** @type {{ version: string, heading: string, mistake: string } | null | undefined} */
    const state = await asked?.catch(() => null);
    if (state && state.version !== version) return location.reload();
    if (state && state.mistake !== message.textContent) {
      heading.textContent = state.heading;
      message.textContent = state.mistake;
      if (state.mistake) document.body.append(banner);
      else banner.remove();
    }
    setTimeout(check, 200);
  };
  check();
}
