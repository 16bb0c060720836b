// What every page's script shares: asking the handheld, saying what went wrong, and icons in text.

const troubleLine = document.getElementById("trouble");
const ICONS = JSON.parse(document.body.dataset.icons);

// Its message is one line for people. Status 0 means that no answer came; 401 and 503, that the link has ended.
export class Refused extends Error {
  constructor(status, line) {
    super(line);
    this.status = status;
  }
}

// GET without a body, else POST: a File, Blob or FormData as it is, and anything else as JSON.
// Gives the answer's JSON or text, or throws Refused. `options` go to fetch.
export async function api(path, body, options = {}) {
  const request = { ...options };
  if (body instanceof Blob || body instanceof FormData) {
    Object.assign(request, { method: "POST", body });
  } else if (body !== undefined) {
    Object.assign(request, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
  }
  let response, answer;
  try {
    response = await fetch(path, request);
    const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
    answer = await (isJson ? response.json() : response.text());
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Refused(0, troubleLine.dataset.lost);
  }
  if (!response.ok) throw new Refused(response.status, answer.error ?? troubleLine.dataset.lost);
  return answer;
}

// A page's script calls this last. Until then the page takes no tap or key, and no focus either.
export function ready() {
  document.querySelector("main").inert = false;
  document.querySelector("[autofocus]")?.focus();
}

// Shows one line at the top of the page. Without one, it clears it.
export function trouble(line = "") {
  troubleLine.replaceChildren(withIcons(line));
}

// The text as nodes, with each icon drawn, and named for a screen reader.
export function withIcons(text) {
  const nodes = document.createDocumentFragment();
  for (const letter of text) {
    if (letter in ICONS) {
      const [name, word] = ICONS[letter];
      const icon = document.createElement("span");
      icon.className = `icon icon-${name}`;
      icon.setAttribute("role", "img");
      icon.setAttribute("aria-label", word);
      nodes.append(icon);
    } else {
      nodes.append(letter);
    }
  }
  nodes.normalize();
  return nodes;
}

// The text with its icons as words, for an attribute.
export function spoken(text) {
  const parts = [...text].map((letter) => (letter in ICONS ? ` ${ICONS[letter][1]} ` : letter));
  return parts.join("").replace(/ +/g, " ").trim();
}
