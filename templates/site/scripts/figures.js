// Any drawing or picture opens large on a tap, or by its button.
{
  const READABLE = 14;
  const WIDEST = 4000;
  const words = SITE.words.site;

  /**
   * The width in pixels at which its smallest lettering can be read.
   * @param {SVGSVGElement | HTMLImageElement} picture
   */
  const readableWidth = (picture) => {
    if (picture instanceof HTMLImageElement) return Math.min(picture.naturalWidth, WIDEST);
    const sizes = all("text", SVGTextElement, picture).map((text) => {
      const { a = 1, b = 0 } = text.getScreenCTM() ?? {};
      return Number.parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    });
    const drawn = picture.viewBox.baseVal.width * (picture.getScreenCTM()?.a ?? 1);
    return Math.min((drawn * READABLE) / Math.min(READABLE / 2, ...sizes.filter(Boolean)), WIDEST);
  };

  /**
   * `across` and `down`, from 0 to 1, give the spot to put in the middle.
   * @param {SVGSVGElement | HTMLImageElement} picture
   */
  const enlarge = (picture, across = 0.5, down = 0.5) => {
    const copy = /** @type {typeof picture} */ (picture.cloneNode(true));
    const frame = element("div", { tabIndex: 0, role: "group", ariaLabel: words.enlarged }, copy);
    const whole = element("button", { ariaPressed: "false" }, words.whole);
    const close = element("button", { autofocus: true }, SITE.words.search.close);
    const buttons = element("p", {}, whole, close);
    const dialog = element("dialog", { id: "enlarged", ariaLabel: words.enlarged }, frame, buttons);
    const centre = () => {
      const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame;
      frame.scrollTo(scrollWidth * across - clientWidth / 2, scrollHeight * down - clientHeight / 2);
    };
    dialog.style.setProperty("--width", `${readableWidth(picture)}px`);
    whole.addEventListener("click", () => {
      whole.ariaPressed = String(dialog.classList.toggle("whole"));
      centre();
    });
    dialog.addEventListener("click", (event) => (event.target === close || targetIn(event, "a")) && dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
    centre();
  };

  for (const picture of all("main :is(figure > svg, .locator, img)", Element)) {
    if (!(picture instanceof SVGSVGElement || picture instanceof HTMLImageElement) || picture.closest("a")) continue;
    picture.classList.add("enlarges");
    picture.addEventListener("click", (event) => {
      if (targetIn(event, "a") || !(event instanceof MouseEvent)) return;
      const { left, top, width, height } = picture.getBoundingClientRect();
      enlarge(picture, (event.clientX - left) / width, (event.clientY - top) / height);
    });
    if (picture.parentElement?.matches("figure")) {
      picture.before(element("button", { className: "enlarge", onclick: () => enlarge(picture) }, words.enlarge));
    }
  }
}
