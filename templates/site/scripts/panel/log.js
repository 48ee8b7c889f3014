/** The log, newest first, and the rolls that reach it from the page's own dice and tables. */
class LogView {
  words = PANEL.words;
  section = one("#panel-log", HTMLElement);
  list = one("ol", HTMLOListElement, this.section);
  /** @type {Map<string, HTMLElement>} The items on show, by their entries. */
  items = new Map();

  /** @param {Change} change */
  constructor(change) {
    this.change = change;
    document.addEventListener("click", (event) => {
      const dice = targetIn(event, "button.dice");
      if (dice instanceof HTMLElement) dice.dataset.result = this.roll(dice.textContent ?? "");
      else if (targetIn(event, ".roller > button")) this.copyTableRoll(targetIn(event, ".roller"));
    });
    const box = one("input", HTMLInputElement, this.section);
    box.addEventListener("input", () => box.setCustomValidity(""));
    box.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      const typed = box.value
        .trim()
        .toLowerCase()
        .replace("*", "x")
        .replace(/\s*-\s*(?=\d+$)(?<!in-)/, "-");
      if (ROLLABLE.exec(typed)?.[0] === typed) return void this.roll(typed);
      box.setCustomValidity(this.words.no_dice);
      box.reportValidity();
    });
  }

  /** @param {string} dice */
  roll(dice) {
    const { result, working } = rollWritten(dice);
    const told = [`${dice}: `, element("b", {}, result), working && element("small", {}, ` (${working})`)];
    this.change(({ lines }) => lines.push(element("p", { className: "rolled-dice" }, ...told)));
    return result;
  }

  /** @param {Element | null} roller */
  copyTableRoll(roller) {
    const output = roller?.querySelector("output > *");
    if (!output) return;
    const { content } = element("template", { innerHTML: markupOf(output) });
    const label = roller?.nextElementSibling?.ariaLabel ?? "";
    this.change(({ lines }) =>
      lines.push(element("div", {}, element("b", { className: "label" }, label), " ", content)),
    );
  }

  /**
   * An item that is already there is left alone, so that it keeps the focus and the results beside its dice.
   * @param {Entry[]} log
   */
  show(log) {
    const wanted = new Map(log.map(({ id, html }) => [`${id} ${html}`, html]));
    for (const [key, item] of this.items) if (!wanted.has(key) && this.items.delete(key)) item.remove();
    for (const [key, html] of wanted) {
      if (this.items.has(key)) continue;
      const item = element("li", {}, fromMarkup(html));
      makeDiceButtons(item);
      makeFoeButtons(item);
      this.list.prepend(item);
      this.items.set(key, item);
    }
  }
}
