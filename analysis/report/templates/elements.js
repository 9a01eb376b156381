// Whatever comes from the run goes into the page as a text node, never as markup.
const run = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const grouped = (number) => number.toLocaleString("en");
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

// With each control character written out, as in the tables.
function visible(text) {
  return text.replace(CONTROL, (character) => {
    const code = character.charCodeAt(0).toString(16);
    if (character === "\r") return "\\r";
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.map((child) => (typeof child === "string" ? visible(child) : child)));
  return node;
}

let toastTimer;
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    byId("toast").textContent = "Copied.";
  } catch {
    byId("toast").textContent = "The browser refused to copy. Open this page as a file or over https.";
  }
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 3000);
}

// The address is #VIEW?KEY=VALUE, and all that is shown follows from it.
function currentAddress() {
  const [, view, query] = location.hash.match(/^#?([^?]*)\??(.*)$/);
  return { view, query: new URLSearchParams(query) };
}
