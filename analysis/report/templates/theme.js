// Runs before the body is read, so that a large page never opens in the wrong theme.
const systemTheme = matchMedia("(prefers-color-scheme: dark)");
const theme = document.documentElement.dataset;

function setTheme(name) {
  theme.theme = name;
  document.getElementById("theme")?.setAttribute("aria-pressed", name === "dark");
}

function toggleTheme() {
  setTheme(theme.theme === "dark" ? "light" : "dark");
  sessionStorage.setItem("metricprobe-theme", theme.theme);
}

systemTheme.onchange = () => setTheme(systemTheme.matches ? "dark" : "light");
systemTheme.onchange();
// Last, since a page in a sandboxed frame may not read its storage.
setTheme(sessionStorage.getItem("metricprobe-theme") ?? theme.theme);
