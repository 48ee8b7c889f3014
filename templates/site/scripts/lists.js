// A list to sort and filter. A page has one at most.

for (const table of all("table.list", HTMLTableElement)) {
  const words = SITE.words.site;
  const body = table.tBodies[0];
  const headings = all("thead th", HTMLElement, table);
  const rows = [...body.rows].map((row) => ({ row, cells: [...row.cells].map((cell) => wordsOf(cell.textContent)) }));
  const order = new Intl.Collator("en", { numeric: true });
  const box = one(".filter input", HTMLInputElement);
  const column = element(
    "select",
    { ariaLabel: words.column, autocomplete: "off" },
    new Option(words.any_column),
    ...headings.map((heading) => new Option(heading.textContent)),
  );
  /** @type {{ by: number, way: number }[]} Oldest first, since an earlier sort settles the ties of a later one. */
  let sorts = [];

  /** @param {HTMLTableCellElement} cell */
  const sortKey = (cell) => cell.dataset.sort ?? cell.textContent.trim().replace(/^The |,/g, "");

  /**
   * @param {number} by
   * @param {number} way
   */
  const sort = (by, way) => {
    sorts = [...sorts.filter((earlier) => earlier.by !== by), { by, way }];
    for (const heading of headings) heading.ariaSort = null;
    headings[by].ariaSort = way > 0 ? "ascending" : "descending";
    const keyed = [...body.rows].map((row) => ({ row, key: sortKey(row.cells[by]) }));
    for (const { row } of keyed.sort((a, b) => way * order.compare(a.key, b.key))) body.append(row);
  };

  const filter = () => {
    /** @param {{ cells: string[] }} row */
    const textOf = ({ cells }) => cells[column.selectedIndex - 1] ?? cells.join("");
    /** @param {string} hex */
    const withHex = (hex) => rows.filter((row) => textOf(row).includes(wordsOf(hex)));
    const { hex, terms } = readQuery(box.value, { has: (hex) => withHex(hex).length > 0 });
    const shown = new Set(bestFitting(hex ? withHex(hex) : rows, terms, textOf));
    for (const each of rows) each.row.hidden = !shown.has(each);
    const told = fill(words.shown, { shown: shown.size, all: rows.length });
    one(".filter [role=status]", HTMLElement).textContent = box.value.trim() && told;
  };

  for (const [by, heading] of headings.entries()) {
    const onclick = () => sort(by, heading.ariaSort === "ascending" ? -1 : 1);
    heading.append(element("button", { onclick }, ...heading.childNodes));
  }
  box.after(column);
  box.addEventListener("input", filter);
  column.addEventListener("change", filter);

  const before = keep("list", () => ({ sorts, typed: box.value, column: column.selectedIndex }));
  if (before) {
    for (const { by, way } of before.sorts) if (headings[by]) sort(by, way);
    box.value = before.typed;
    column.selectedIndex = before.column;
    filter();
  }
}
