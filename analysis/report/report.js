"use strict";
// Whatever comes from the run goes in as text nodes, never as markup.
const data = JSON.parse(document.getElementById("data").textContent);
const filters = [...document.querySelectorAll("#filters select")];
const more = document.getElementById("more");
const STEP = 25;
let limit = STEP;

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

// A cell is [probe, phenomenon, design, metric, count], in the order of the filters.
function passes(cell, among = filters) {
  return among.every((filter, at) => filter.selectedIndex < 1 || filter.value === cell[at]);
}

// Each filter offers only what those before it leave.
function offerChoices() {
  filters.forEach((filter, at) => {
    const chosen = filter.selectedIndex > 0 ? filter.value : null;
    const left = data.cells.filter((cell) => passes(cell, filters.slice(0, at)));
    const names = [...new Set(left.map((cell) => cell[at]))].sort();
    filter.replaceChildren(new Option("(any)", ""), ...names.map((name) => new Option(name, name)));
    filter.selectedIndex = names.indexOf(chosen) + 1;
  });
}

function example([cell, id, scoreA, scoreB, flags]) {
  const [probe, phenomenon, design, metric] = data.cells[cell];
  const item = data.items[id];
  const edited = item.b.map(([kind, text]) => (kind ? element(kind, text) : text));
  const lines = [
    ...item.references.map((text) => ["reference", text]),
    [`${item.equal ? "one" : "correct"}: ${scoreA}`, item.a],
    ...item.references_b.map((text) => ["reference", text]),
    [`${item.equal ? "its equal" : "wrong"}: ${scoreB}`, ...edited],
    ...(flags ? [["flags", flags]] : []),
  ];
  const terms = lines.flatMap(([term, ...text]) => [element("dt", term), element("dd", ...text)]);
  const title = element("h3", `${metric}: ${probe}, ${phenomenon}, ${design}`);
  return element("article", title, element("dl", ...terms));
}

function show() {
  const wanted = data.cells.map((cell) => passes(cell));
  const held = data.failures.filter(([cell]) => wanted[cell]);
  const total = data.cells.reduce((sum, cell, at) => sum + (wanted[at] ? cell[4] : 0), 0);
  const shown = held.slice(0, limit);
  document.getElementById("list").replaceChildren(...shown.map(example));
  document.getElementById("count").textContent =
    `Showing ${shown.length} of ${total.toLocaleString("en")} failures, worst first.`;
  more.hidden = shown.length === held.length;
}

function refresh() {
  limit = STEP;
  offerChoices();
  show();
}

document.getElementById("filters").addEventListener("change", refresh);
more.addEventListener("click", () => {
  limit += 4 * STEP;
  show();
});
refresh();
