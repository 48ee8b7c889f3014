// Search as you type. The index is loaded the first time that the box opens.
{
  /**
   * `name`, `code` and `words` are from `wordsOf`.
   * @typedef {Record<"path" | "title" | "kind" | "hex" | "text" | "name" | "code" | "words", string>} Page
   */
  const MOST = 40;
  const words = SITE.words.search;
  const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const dialog = one("#search", HTMLDialogElement);
  const input = one("input", HTMLInputElement, dialog);
  const status = one("[role=status]", HTMLElement, dialog);
  const list = one("#results", HTMLElement);
  /** @type {Promise<Page[] | null> | null} */
  let loading = null;
  let chosen = 0;

  const readIndex = () =>
    gazetteerPages.map(([path, title, kind, hex, typedCode, text]) => {
      const code = wordsOf(typedCode).replaceAll(" ", "");
      return {
        path,
        title,
        kind,
        hex,
        text,
        code,
        name: wordsOf(title),
        words: wordsOf(`${title} ${hex} ${code} ${text}`),
      };
    });

  const load = () => {
    loading ??= new Promise((resolve) => {
      const onload = () => resolve(readIndex());
      const onerror = () => {
        loading = null;
        resolve(null);
      };
      document.head.append(element("script", { src: new URL(SITE.index, root).href, onload, onerror }));
    });
    return loading;
  };

  /**
   * Lower is better, and -1 is no match: the hex's number, a whole name, a code, whole words, then parts of words.
   * @param {Page} page
   * @param {Query} query
   */
  const rank = (page, { hex, terms }) => {
    const inText = fitOf(terms, page.words);
    if (inText === Fit.NONE) return -1;
    if (hex) return [page.hex === hex, page.words.includes(` ${hex} `)].indexOf(true);
    const phrase = ` ${terms.join(" ")} `;
    const isName = page.name === phrase || page.name === ` the${phrase}`;
    const inName = fitOf(terms, page.name + (page.hex && `${page.hex} `));
    return [
      isName && !page.hex,
      isName,
      page.code === terms.join(""),
      inName === Fit.WHOLE,
      page.words.includes(phrase),
      inText === Fit.WHOLE,
      page.name.startsWith(phrase.trimEnd()),
      inName === Fit.START,
      inText === Fit.START,
      inName === Fit.PART,
      true,
    ].indexOf(true);
  };

  /**
   * Finds the terms in folded text, across the marks that `wordsOf` drops. One letter counts only as a whole word.
   * @param {string[]} terms
   * @param {string} before
   */
  const patternOf = (terms, before = "") => {
    const each = terms.map((term) => (term[1] ? [...term].join("[',()]?") : `\\b${term}\\b`));
    return new RegExp(`${before}(${each.join("|") || "$^"})`);
  };

  /**
   * @param {string} text
   * @param {string[]} terms
   */
  const highlighted = (text, terms) => {
    let end = 0;
    return fold(text)
      .split(patternOf(terms))
      .map((part, n) => {
        end += part.length;
        const typed = text.slice(end - part.length, end);
        return n % 2 ? element("mark", {}, typed) : typed;
      });
  };

  /**
   * The text round the first term that the page's title lacks.
   * @param {Page} page
   * @param {string[]} terms
   */
  const excerpt = (page, terms) => {
    const wanted = terms.filter((term) => !page.name.includes(` ${term}`) && term !== page.hex).slice(0, 1);
    const places = ["\\b", ""].map((before) => fold(page.text).search(patternOf(wanted, before)));
    const found = places.find((at) => at >= 0) ?? 0;
    const start = found < 60 ? 0 : page.text.indexOf(" ", found - 40) + 1;
    return (start ? "…" : "") + page.text.slice(start, start + 320);
  };

  /**
   * @param {Page} page
   * @param {string[]} terms
   * @param {number} n
   */
  const result = (page, terms, n) =>
    element(
      "a",
      { href: new URL(page.path, root).href, id: `result-${n}`, role: "option", tabIndex: -1 },
      element("b", {}, ...highlighted(page.title, terms)),
      element("small", {}, ...highlighted(`${page.kind} ${page.hex}`, terms)),
      element("span", {}, ...highlighted(excerpt(page, terms), terms)),
    );

  /** @param {number} n */
  const choose = (n) => {
    const options = [...list.children];
    chosen = (n + options.length) % options.length;
    for (const option of options) option.ariaSelected = String(option === options[chosen]);
    options[chosen]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
  };

  const search = async () => {
    const pages = await load();
    const query = readQuery(input.value, new Set(pages?.map((page) => page.hex)));
    const terms = [...query.terms, query.hex].filter(Boolean);
    const found = (terms.length && pages ? pages : [])
      .map((page) => ({ page, rank: rank(page, query) }))
      .filter(({ rank }) => rank >= 0)
      .sort((a, b) => a.rank - b.rank);
    const told = found.length ? fill(words.count, { count: found.length }) : input.value.trim() && words.none;
    status.textContent = pages ? told : words.failed;
    list.replaceChildren(...found.slice(0, MOST).map(({ page }, n) => result(page, terms, n)));
    list.hidden = !found.length;
    input.ariaExpanded = String(!list.hidden);
    choose(0);
  };

  const open = () => {
    dialog.showModal();
    input.select();
    load();
  };

  one(".search-button", HTMLElement).addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const busy = targetIn(event, "input:not([type=checkbox]), textarea, select, dialog:modal");
    if (event.key === "/" && !busy && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      open();
    }
  });
  dialog.addEventListener("click", (event) => {
    const followed = targetIn(event, "a") && !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (followed || event.target === dialog) dialog.close();
  });
  input.addEventListener("input", search);
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    // A quick typist's Enter may come before the index has.
    await load();
    if (step) choose(chosen + step);
    else all("a", HTMLElement, list)[chosen]?.click();
  });
}
