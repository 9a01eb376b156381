// Shows the view that the address names. The browser's own history does the rest.
const views = [...document.querySelectorAll("main > section")];
const lastFocused = new Map();

function markCurrent(links, isCurrent) {
  for (const link of links) link.ariaCurrent = isCurrent(link.hash) ? "page" : null;
}

// Figures stand one below the other, and tables are shown one at a time.
function showPart(section, view, name) {
  const parts = [...section.querySelectorAll("[data-at]")];
  const named = parts.find((part) => part.dataset.at === name);
  const current = named ?? parts[0];
  if (view === "tables") for (const part of parts) part.hidden = part !== current;
  markCurrent(section.querySelectorAll(".index a"), (hash) => hash.endsWith(`=${current.dataset.at}`));
  return named;
}

// A table that is too wide is stacked on a phone, and elsewhere says that it scrolls.
function fitTables() {
  const grids = [...document.querySelectorAll(".grid")];
  for (const grid of grids) grid.classList.remove("stacked", "scrolls");
  const remedy = matchMedia("(max-width: 760px)").matches ? "stacked" : "scrolls";
  for (const grid of grids.filter((one) => one.scrollWidth > one.clientWidth)) grid.classList.add(remedy);
}

function showView({ isOpening = false }) {
  const address = currentAddress();
  const section = byId(`view-${address.view}`) ?? views[0];
  const view = section.id.replace("view-", "");
  for (const other of views) other.hidden = other !== section;
  markCurrent(document.querySelectorAll("header a"), (hash) => hash.split("?")[0] === `#${view}`);
  if (view === "sentences") showSentences(address.query);
  const part = showPart(section, view, address.query.get("at"));
  fitTables();
  if (history.state === "seen") {
    // After Back or a reload the browser restores the scroll position, but not the focus.
    lastFocused.get(section)?.focus({ preventScroll: true });
    return;
  }
  history.replaceState("seen", "");
  if (part && view === "figures") part.scrollIntoView();
  else scrollTo(0, 0);
  const start = part ?? (address.query.size && section.querySelector("#count"));
  if (!isOpening) (start || section.querySelector("h1")).focus({ preventScroll: true });
}

byId("theme").onclick = toggleTheme;
setTheme(theme.theme);
for (const button of document.querySelectorAll("[data-copy]")) {
  button.onclick = () => copy(run.files[button.dataset.copy]);
}
for (const section of views) section.addEventListener("focusin", (event) => lastFocused.set(section, event.target));
addEventListener("resize", fitTables);
addEventListener("toggle", fitTables, { capture: true });
addEventListener("popstate", showView);
showView({ isOpening: true });
