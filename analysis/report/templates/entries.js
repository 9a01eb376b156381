// One row of the list: a pair or a system output, under one score.
const { filters, counts, entries, texts } = run.listing;
const FOLD = 160;
const SIDES = { error: ["correct", "wrong"], harmless: ["original", "edited"] };

function unpacked(name, Type) {
  const binary = atob(run.listing.rows[name]);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Type(bytes.buffer);
}

const rows = {
  entry: unpacked("entry", Uint32Array),
  cell: unpacked("cell", Uint32Array),
  flags: unpacked("flags", Uint16Array),
  a: unpacked("a", Float64Array),
  b: unpacked("b", Float64Array),
  gap: unpacked("gap", Float32Array),
};

const labelOf = (name, cell) => filters[name].labels[filters[name].cells[cell]];

function printedLabel(name, cell) {
  const label = labelOf(name, cell);
  return label && filters[name].choices.find((choice) => choice.value === label).label;
}

function figure(value, digits = 4) {
  if (Number.isNaN(value)) return "no score";
  return String(Number(value.toPrecision(digits))).replace("-", "−");
}

// With as many digits as it takes to show a difference.
function distinctFigures(a, b) {
  const digits = [4, 5, 6, 7, 8, 9].find((count) => figure(a, count) !== figure(b, count));
  return [figure(a, digits), figure(b, digits)];
}

// A long stretch with no edit in it opens on request.
function folded(characters) {
  if (characters.length < 3 * FOLD) return characters.join("");
  const middle = characters.slice(FOLD, -FOLD).join("");
  const more = `${grouped(characters.length - 2 * FOLD)} more characters`;
  const button = element("button", { type: "button" }, more);
  button.onclick = () => {
    const opened = element("span", { tabIndex: -1 }, middle);
    button.replaceWith(opened);
    opened.focus({ preventScroll: true });
  };
  const [head, tail] = [characters.slice(0, FOLD), characters.slice(-FOLD)];
  return element("span", {}, head.join(""), button, tail.join(""));
}

// Marks count code points, as Python does.
function marked(text, marks) {
  const characters = Array.from(text);
  const parts = [];
  let done = 0;
  for (const [start, end, removed, isTested] of marks) {
    parts.push(folded(characters.slice(done, start)));
    if (removed) parts.push(element("del", {}, folded(Array.from(removed))));
    if (end > start) parts.push(element(isTested ? "ins" : "u", {}, folded(characters.slice(start, end))));
    done = end;
  }
  return [...parts, folded(characters.slice(done))].filter(Boolean);
}

function line([role, textAt, ...marks], named) {
  const [label, score] = named[role] ?? [role];
  const text = texts[textAt];
  const button = element("button", { type: "button", ariaLabel: `Copy: ${visible(label)}` }, "Copy");
  button.onclick = () => copy(text);
  return element(
    "div",
    { className: score ? role : "context" },
    element("dt", {}, element("bdi", {}, label), " ", element("b", {}, score ?? "")),
    element("dd", { dir: "auto" }, ...marked(text, marks)),
    element("dd", {}, button),
  );
}

function outcome(row, kind, groups) {
  const [gap, change] = [rows.gap[row], figure(Math.abs(rows.a[row] - rows.b[row]), 3)];
  const points = `${Math.abs(gap).toFixed(1)} points of 100`;
  if (kind === "unscored") return "not scored, and left out of every statistic";
  if (kind === "loss") return `fails: the wrong text leads by ${change}`;
  if (kind === "tie") return "fails: a tie";
  if (kind === "win") return `passes by ${change}`;
  if (kind === "harmless") return `moves by ${change}`;
  if (kind === "output") {
    if (Number.isNaN(rows.b[row])) return "";
    const rank = `ranked ${Math.abs(gap).toFixed(0)} percentiles ${gap > 0 ? "higher" : "lower"}`;
    return `human score ${figure(rows.b[row])}; ${rank} by the metric`;
  }
  if (Number.isNaN(gap)) return "no gap, as a text is blank";
  if (kind === "floor") return `gap within a group: ${points}`;
  return gap ? `gap: ${points}, in favour of “${groups[gap > 0 ? 0 : 1]}”` : "no gap";
}

function article(row) {
  const cell = rows.cell[row];
  const [id, role, lines, ...groups] = entries[rows.entry[row]];
  const [kind, metric] = [labelOf("show", cell), labelOf("metric", cell)];
  // After its lines, a swap has its groups, and a pair of real outputs has its systems.
  const [first, second] = SIDES[role]?.map((side, at) => (groups[at] ? `${side} (${groups[at]})` : side)) ?? groups;
  const [a, b] = distinctFigures(rows.a[row], rows.b[row]);
  const named = { a: [first, a], b: [second, b], output: ["output", figure(rows.a[row])] };
  const flags = run.listing.flags[rows.flags[row]];
  const labels = ["probe", "phenomenon", "severity", "design", "system", "dimension", "run"]
    .map((name) => printedLabel(name, cell))
    .concat(flags && `flags: ${flags}`)
    .filter((label) => label && label !== "human");
  const title = element(
    "h2",
    {},
    element("bdi", {}, metric),
    element("small", {}, run.lower.includes(metric) ? " (lower is better)" : ""),
    element("small", {}, ...labels.flatMap((label) => [" · ", element("bdi", {}, label)])),
  );
  const className = ["loss", "tie"].includes(kind) ? "failed" : "";
  const href = `#sentences?${new URLSearchParams({ pair: id })}`;
  const verdict = element("span", { className }, outcome(row, kind, groups));
  const others = element("span", {}, element("a", { href }, "All scores"));
  const heading = element("div", { className: "heading" }, title, verdict, others);
  return element("article", {}, heading, element("dl", {}, ...lines.map((one) => line(one, named))));
}
