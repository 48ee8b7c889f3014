// Search as you type. The index is loaded the first time that the box opens.
{
  const MOST = 40;
  const assets = document.currentScript.src;
  const dialog = document.getElementById("search");
  const input = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const list = document.getElementById("results");
  let loading = null;
  let chosen = 0;

  const load = () => loading ??= new Promise((resolve) => {
    const onload = () => resolve(gazetteerPages.map(([path, title, kind, hex, code, text]) => (
      { path, title, kind, hex, text, name: fold(title), code: fold(code), all: fold(`${text} ${title} ${hex}`) }
    )));
    const onerror = () => {
      loading = null;
      resolve(null);
    };
    document.head.append(element("script", { src: new URL("search-index.js", assets), onload, onerror }));
  });

  // Lower is better: the hex's number, then names, then codes, then whole words, then parts of words.
  const rank = (page, terms) => {
    const phrase = terms.join(" ");
    const name = page.name.replace(/^the /, "");
    return [
      page.hex === phrase,
      !page.hex && (name === phrase || page.name === phrase),
      name === phrase || page.name === phrase,
      name.startsWith(phrase) || page.name.startsWith(phrase) || page.hex.startsWith(phrase),
      terms.every((term) => ` ${page.name}`.includes(` ${term}`)),
      page.code === phrase,
      terms.every((term) => page.name.includes(term)),
      page.all.includes(` ${phrase}`),
      true,
    ].indexOf(true);
  };

  const highlighted = (text, terms) => {
    const escaped = terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    let at = 0;
    return fold(text).split(new RegExp(`(${escaped.join("|")})`)).map((part, n) => {
      const words = text.slice(at, at += part.length);
      return n % 2 ? element("mark", {}, words) : words;
    });
  };

  const excerpt = (page, terms) => {
    const found = page.all.indexOf(terms.find((term) => !page.name.includes(term) && term !== page.hex) ?? "");
    const start = found < 60 ? 0 : page.text.indexOf(" ", found - 50) + 1;
    return (start ? "…" : "") + page.text.slice(start, start + 320);
  };

  const result = (page, terms, n) => element(
    "a",
    { href: new URL(`../${page.path}`, assets), id: `result-${n}`, role: "option", tabIndex: -1 },
    element("b", {}, ...highlighted(page.title, terms)),
    element("small", {}, ...highlighted(`${page.kind} ${page.hex}`, terms)),
    element("span", {}, ...highlighted(excerpt(page, terms), terms)),
  );

  const choose = (n) => {
    const options = [...list.children];
    chosen = (n + options.length) % options.length;
    options.forEach((option, index) => option.setAttribute("aria-selected", index === chosen));
    options[chosen]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
  };

  const search = async () => {
    const pages = await load();
    const terms = termsOf(input.value);
    const found = (terms.length && pages || [])
      .filter((page) => terms.every((term) => page.all.includes(term)))
      .map((page) => [rank(page, terms), page])
      .sort((a, b) => a[0] - b[0]);
    const { count, none, failed } = dialog.dataset;
    const told = found.length ? fill(count, { count: found.length }) : terms.length ? none : "";
    status.textContent = pages ? told : failed;
    list.replaceChildren(...found.slice(0, MOST).map(([, page], n) => result(page, terms, n)));
    list.hidden = !found.length;
    input.setAttribute("aria-expanded", !list.hidden);
    choose(0);
  };

  const open = () => {
    dialog.showModal();
    input.select();
    load();
  };

  document.querySelector(".search-button").addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input:not([type=checkbox])");
    if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey && !dialog.open) {
      event.preventDefault();
      open();
    }
  });
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  input.addEventListener("input", search);
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    // A quick typist's Enter may come before the index has.
    await load();
    if (step) choose(chosen + step);
    else list.children[chosen]?.click();
  });
}
