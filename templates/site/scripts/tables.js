// Tables to roll on, and lists to sort and filter.

for (const holder of document.querySelectorAll("[data-dice]")) {
  const [count, sides] = holder.dataset.dice.split("d").map(Number);
  const rows = [...holder.querySelector("tbody").rows];
  const { roll, rolled } = document.body.dataset;
  const button = element("button", {}, `${roll} ${holder.dataset.dice.replace(/^1d/, "d")}`);
  const output = element("output");
  button.addEventListener("click", () => {
    let number = count;
    for (let die = 0; die < count; die++) number += Math.floor(Math.random() * sides);
    const row = rows.find((other) => Number(other.cells[0].textContent) === number);
    for (const other of rows) other.classList.toggle("rolled", other === row);
    const told = row?.cells[1].cloneNode(true).childNodes ?? [];
    output.replaceChildren(element("span", {}, element("b", {}, fill(rolled, { number })), " ", ...told));
  });
  holder.before(element("div", { className: "roller" }, button, output));
}

for (const table of document.querySelectorAll("table.list")) {
  const body = table.tBodies[0];
  const headings = [...table.tHead.rows[0].cells];
  const rows = [...body.rows];
  const texts = rows.map((row) => fold([...row.cells].map((cell) => cell.textContent).join(" ")));
  const order = new Intl.Collator("en", { numeric: true });
  const key = (cell) => cell.dataset.sort ?? cell.textContent.trim().replace(/^The |,/g, "");

  headings.forEach((heading, column) => {
    const button = element("button", {}, ...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const way = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of headings) other.removeAttribute("aria-sort");
      heading.ariaSort = way > 0 ? "ascending" : "descending";
      const keyed = rows.map((row) => [key(row.cells[column]), row]);
      for (const [, row] of keyed.sort((a, b) => way * order.compare(a[0], b[0]))) body.append(row);
    });
  });

  const filter = document.querySelector(".filter");
  filter.addEventListener("input", (event) => {
    const terms = termsOf(event.target.value);
    rows.forEach((row, n) => row.hidden = !terms.every((term) => texts[n].includes(term)));
    const shown = rows.filter((row) => !row.hidden).length;
    filter.lastElementChild.textContent = terms.length ? fill(filter.dataset.shown, { shown, all: rows.length }) : "";
  });
}
