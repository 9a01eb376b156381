// The list of sentences. Rows are stored worst first, and `counts` has each cell's true size.
const PAGE = 25;
const controls = byId("filters");
const searchBox = controls.querySelector("input");
const NOUNS = {
  failures: ["failure", "failures", "worst first"],
  ties: ["tie", "ties", ""],
  passes: ["pass", "passes", "narrowest first"],
  errors: ["comparison", "comparisons", "worst first"],
  swaps: ["swap between groups", "swaps between groups", "largest gap first"],
  floor: ["swap within a group", "swaps within a group", "largest gap first"],
  harmless: ["harmless edit", "harmless edits", "largest change first"],
  outputs: ["scored output", "scored outputs", "worst score first"],
  unscored: ["item without a score", "items without a score", ""],
};
const ABOUT = {
  failures: "A metric fails when the wrong text scores at least as well as the correct one.",
  swaps: "The two texts differ only in a group, so they should score the same.",
  floor: "Both texts name the same group. Their gap is the noise floor, and no failure.",
  harmless: "The edit changes no meaning, so the score should move little. This is no failure.",
};
let lowerCased;

const hasPairs = filters.probe.labels.some(Boolean);
const hasRatings = filters.dimension.labels.some(Boolean);
const chosenValue = (query, name) => query.get(name) || filters[name].choices[0].value;
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

function entriesWith(words) {
  lowerCased ??= texts.map((text) => text.toLowerCase());
  const has = lowerCased.map((text) => text.includes(words.toLowerCase()));
  return entries.map(([, , lines]) => lines.some(([, text]) => has[text]));
}

// For each filter, the size of each of its labels under all the other filters.
function tally(query, sizes) {
  const names = Object.keys(filters);
  const taken = names.map((name) => {
    const choice = filters[name].choices.find(({ value }) => value === chosenValue(query, name));
    return new Set(choice?.takes);
  });
  const byLabel = Object.fromEntries(names.map((name) => [name, filters[name].labels.map(() => 0)]));
  const wanted = sizes.map((size, cell) => {
    const against = names.filter((name, at) => !taken[at].has(filters[name].cells[cell]));
    if (against.length > 1) return false;
    for (const name of against.length ? against : names) byLabel[name][filters[name].cells[cell]] += size;
    return !against.length;
  });
  return { wanted, byLabel };
}

function selection(query) {
  const matches = query.get("text") ? entriesWith(query.get("text")) : null;
  const sizes = matches ? counts.map(() => 0) : counts;
  if (matches) rows.cell.forEach((cell, row) => (sizes[cell] += matches[rows.entry[row]]));
  const { wanted, byLabel } = tally(query, sizes);
  const held = [];
  rows.cell.forEach((cell, row) => {
    if (wanted[cell] && (!matches || matches[rows.entry[row]])) held.push(row);
  });
  return { held, byLabel, sizes, size: total(sizes.filter((_, cell) => wanted[cell])) };
}

// The query for another kind of item, without the filters that no item of that kind can pass.
function showing(query, show) {
  const changed = new URLSearchParams(query);
  changed.set("show", show);
  const kinds = new Set(filters.show.choices.find(({ value }) => value === show)?.takes);
  const cells = [...counts.keys()].filter((cell) => kinds.has(filters.show.cells[cell]));
  for (const [name, { choices, cells: labels }] of Object.entries(filters)) {
    const takes = choices.find(({ value }) => value === query.get(name))?.takes;
    if (name !== "show" && takes && cells.length && !cells.some((cell) => takes.includes(labels[cell]))) changed.delete(name);
  }
  return changed;
}

// Every choice stays on offer, with the number of rows that it leads to.
function offerChoices(query, { byLabel, sizes }) {
  for (const select of controls.querySelectorAll("select")) {
    const { choices, labels } = filters[select.name];
    const value = chosenValue(query, select.name);
    const isKnown = choices.some((choice) => choice.value === value);
    const lacking = element("optgroup", { label: "None under the other filters" });
    const options = [];
    for (const choice of isKnown ? choices : [...choices, { value, label: value, takes: [] }]) {
      const isOtherKind = select.name === "show" && choice.value !== value;
      const sizeOf = isOtherKind ? tally(showing(query, choice.value), sizes).byLabel.show : byLabel[select.name];
      const size = total(choice.takes.map((label) => sizeOf[label]));
      const option = element("option", { value: choice.value }, `${choice.label} (${grouped(size)})`);
      if (size || !choice.value || select.name === "show") options.push(option);
      else lacking.append(option);
    }
    select.replaceChildren(...options, ...(lacking.children.length ? [lacking] : []));
    select.value = value;
    select.classList.toggle("chosen", value !== choices[0].value);
    select.parentElement.hidden = isKnown && (choices.length < 2 || (labels.length < 2 && !choices[0].value));
  }
  searchBox.value = query.get("text") ?? "";
}

function countLine(query, { held, byLabel, size }) {
  const show = chosenValue(query, "show");
  const [one, many, order] = Object.hasOwn(NOUNS, show) ? NOUNS[show] : ["item", "items", ""];
  const ofKind = (kind) => byLabel.show[filters.show.labels.indexOf(kind)] ?? 0;
  const compared = total(["loss", "tie", "win"].map(ofKind));
  const sorted = show === "outputs" && hasRatings ? "largest disagreement with human judgments first" : order;
  const among = ["failures", "ties", "passes"].includes(show) ? ` in ${grouped(compared)} comparisons` : "";
  const ties = show === "failures" && ofKind("tie") ? ` Ties (${grouped(ofKind("tie"))}) count half in discrimination.` : "";
  const unscored = show !== "unscored" && ofKind("unscored") ? ` Not scored: ${grouped(ofKind("unscored"))}.` : "";
  const file = `${show === "outputs" || !hasPairs ? "segments.csv" : run.listing.overflow}, beside this page, has them all.`;
  let cut = "";
  if (held.length < size) {
    cut = ` This page holds ${grouped(held.length)}, with the worst of every kind, and leaves out ${grouped(size - held.length)}; ${file}`;
  } else if (query.get("text") && rows.cell.length < total(counts)) {
    cut = ` Only the sentences that this page holds were searched; ${file}`;
  }
  const rest = `${among}${sorted && size > 1 ? `, ${sorted}` : ""}.${ties}${unscored}${cut}`;
  return [element("strong", {}, `${grouped(size)} ${size === 1 ? one : many}`), rest];
}

function explanation(query, shown) {
  const show = chosenValue(query, "show");
  const designs = new Set(shown.map((row) => labelOf("design", rows.cell[row])));
  const notes = Object.entries(run.designs).filter(([design]) => designs.has(design));
  const has = (tag) => byId("list").querySelector(tag);
  const legend = [
    ...(has("del") ? [" The edit shows as ", element("del", {}, "removed"), element("ins", {}, "added"), "."] : []),
    ...(has("u") ? [" Other changes to the reference are ", element("u", {}, "dotted"), "."] : []),
  ];
  const about = Object.hasOwn(ABOUT, show) && !query.has("pair") ? [ABOUT[show]] : [];
  const several = filters.metric.choices[0].takes.length > 1 && !query.get("metric") && !query.has("pair");
  if (run.isSearch && !query.get("spot") && !["drawn", "worst", "worst_in_probe"].includes(query.get("stage"))) about.push("The search chose these errors against the metric, so their share of failures is no estimate.");
  if (several) about.push("An item counts once for each metric.");
  return [[...about, ...notes.map(([, note]) => note)].join(" "), ...legend];
}

function pageLinks(query, page, last) {
  const targets = { First: 1, Previous: page - 1, Next: page + 1, Last: last };
  const links = Object.entries(targets)
    .filter(([, target]) => target >= 1 && target <= last && target !== page)
    .map(([name, target]) => {
      const changed = new URLSearchParams(query);
      changed.set("page", target);
      return element("a", { href: `#sentences?${changed}` }, name);
    });
  return last > 1 ? [element("span", { className: "note" }, `Page ${grouped(page)} of ${grouped(last)}`), ...links] : [];
}

function rowsOfPair(id) {
  const entry = entries.findIndex((one) => one[0] === id);
  return [...rows.entry.keys()].filter((row) => rows.entry[row] === entry);
}

function showSentences(query) {
  const found = selection(query);
  const held = query.has("pair") ? rowsOfPair(query.get("pair")) : found.held;
  const last = Math.max(1, Math.ceil(held.length / PAGE));
  const page = Math.min(last, Math.max(1, parseInt(query.get("page"), 10) || 1));
  const shown = held.slice((page - 1) * PAGE, page * PAGE);
  const alone = held.length ? "One item under each score, worst first." : "This page has no such item.";
  offerChoices(query, found);
  byId("list").replaceChildren(...shown.map(article));
  byId("count").replaceChildren(...(query.has("pair") ? [alone] : countLine(query, found)));
  byId("about").replaceChildren(...explanation(query, shown));
  byId("pages").replaceChildren(...pageLinks(query, page, last));
}

controls.addEventListener("input", ({ target }) => {
  let { query } = currentAddress();
  if (target.name === "show") query = showing(query, target.value);
  // Typing makes one step of the history, and not one for each letter.
  const isStillTyping = target === searchBox && query.has("text");
  for (const name of ["page", "pair", target.name]) query.delete(name);
  if (target.value) query.set(target.name, target.value);
  history[isStillTyping ? "replaceState" : "pushState"]("seen", "", `#sentences?${query}`);
  showSentences(query);
  byId("count").scrollIntoView({ block: "nearest" });
});
