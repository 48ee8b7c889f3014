// Tables to roll on.

for (const holder of all("[data-dice]", HTMLElement)) {
  const dice = holder.dataset.dice ?? "";
  const [count, sides] = dice.split("d").map(Number);
  const rows = [...one("tbody", HTMLTableSectionElement, holder).rows];
  const button = element("button", {}, `${SITE.words.site.roll} ${dice.replace(/^1d/, "d")}`);
  const output = element("output");
  const results = rows.filter((row) => !row.classList.contains("again"));
  button.addEventListener("click", () => {
    // Rolling again until a row comes up is the same as rolling a die with one side for each row.
    const faces = results.length < rows.length ? results.length : sides;
    let number = count;
    for (let die = 0; die < count; die++) number += Math.floor(Math.random() * faces);
    const row = rows.find((other) => Number(other.cells[0].textContent) === number);
    for (const other of rows) other.classList.toggle("rolled", other === row);
    const told = row?.cells[1].cloneNode(true).childNodes ?? [];
    const rolled = element("b", {}, fill(SITE.words.site.rolled, { number }));
    output.replaceChildren(element("span", {}, rolled, " ", ...told));
  });
  holder.before(element("div", { className: "roller" }, button, output));
}
