// The map editor. The handheld says what a tap does and draws the result; this keeps the draft and the way back.
import { Refused, api, ready, trouble } from "./api.js";
import { drop, keep, keptAt } from "./map_drafts.js";
import { bringIntoView } from "./road_map.js";

const MOST_UNDONE = 200;
const editor = document.getElementById("editor");
const [undo, name, deleted] = ["undo", "name", "deleted"].map((id) => document.getElementById(id));
const { game, adventure, place, storedAs, list, notKept } = editor.dataset;
const address = location.pathname + location.search;
const title = editor.querySelector("h1").textContent;

const work = keptAt(address) ?? { draft: null, earlier: [], name: storedAs, deleted: false };
let waiting = []; // Taps are answered one by one, since each rests on the one before.

function ask(what, body) {
  return api(`/phone/maps/${game}/${what}`, body);
}

function remember() {
  undo.disabled = !work.earlier.length;
  deleted.hidden = !work.deleted;
  document.getElementById("delete").hidden = !storedAs || work.deleted;
  if (!work.earlier.length && work.name === storedAs && !work.deleted) drop(address);
  else if (!keep(address, { ...work, title })) trouble(notKept);
}

// In place, so that a button under a finger or with the focus stays the same button.
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.nodeType !== Node.ELEMENT_NODE) {
    old.replaceWith(fresh);
    return;
  }
  if (old.open) fresh.open = true;
  for (const attribute of old.getAttributeNames()) {
    if (!fresh.hasAttribute(attribute)) old.removeAttribute(attribute);
  }
  for (const attribute of fresh.attributes) {
    if (old.getAttribute(attribute.name) !== attribute.value) old.setAttribute(attribute.name, attribute.value);
  }
  const [olds, news] = [[...old.childNodes], [...fresh.childNodes]];
  for (const child of olds.slice(news.length)) child.remove();
  news.forEach((child, n) => (olds[n] ? update(olds[n], child) : old.append(child)));
}

function show(answer) {
  const onTheMap = document.activeElement?.closest(".spot");
  const fresh = new DOMParser().parseFromString(answer.html, "text/html");
  for (const id of ["drawing", "verdict", "controls"]) update(document.getElementById(id), fresh.getElementById(id));
  const drawing = document.getElementById("drawing");
  const { from, to, kind } = drawing.dataset;
  for (const road of drawing.querySelectorAll(`.road.${kind}[data-from="${from}"][data-to="${to}"]`)) {
    road.classList.add("chosen");
  }
  if (onTheMap) drawing.querySelector(".selected")?.focus({ preventScroll: true });
  bringIntoView(drawing);
  work.draft = answer.draft;
  remember();
}

function drawn(draft, action = "", value = "") {
  return ask("tap", { draft, action, value });
}

async function open() {
  show(await (work.draft ? drawn(work.draft) : ask("open", { adventure, place, stored_as: storedAs })));
}

async function tap(action, value) {
  const answer = await drawn(work.draft, action, value);
  if (answer.changed) work.earlier.push({ ...work.draft, joining: false });
  if (work.earlier.length > MOST_UNDONE) work.earlier.splice(1, 1); // The first is the stage as it was opened.
  show(answer);
}

async function takeBack() {
  if (!work.earlier.length) return;
  const answer = await drawn(work.earlier.at(-1));
  work.earlier.pop();
  show(answer);
}

function leave() {
  waiting = [];
  drop(address);
  location.replace(list);
}

async function save() {
  await ask("save", { draft: work.draft, name: work.name, stored_as: work.deleted ? "" : storedAs });
  leave();
}

async function remove() {
  if (!work.draft) await open();
  await ask("delete", { adventure, stored_as: storedAs });
  work.deleted = true;
  remember();
}

async function inTurn(job) {
  if (waiting.push(job) > 1) return;
  editor.setAttribute("aria-busy", "true");
  try {
    while (waiting.length) {
      trouble();
      await waiting[0]();
      waiting.shift();
    }
  } catch (error) {
    waiting = []; // They would land on another field than was meant.
    if (!(error instanceof Refused)) throw error;
    trouble(error.message);
  } finally {
    editor.setAttribute("aria-busy", "false");
  }
}

editor.addEventListener("click", (event) => {
  const { action, value, spot } = event.target.closest("[data-action], [data-spot]")?.dataset ?? {};
  if (spot) inTurn(() => tap("tap", spot));
  else if (action) inTurn(() => tap(action, value));
});
editor.addEventListener("keydown", (event) => {
  const spot = event.target.dataset.spot;
  if (!spot || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  inTurn(() => tap("tap", spot));
});
name.addEventListener("input", () => {
  work.name = name.value;
  remember();
});
document.getElementById("naming").addEventListener("submit", (event) => {
  event.preventDefault();
  inTurn(save);
});
document.getElementById("discard").addEventListener("click", (event) => {
  const untouched = !work.earlier.length && !work.deleted;
  if (untouched || confirm(event.currentTarget.dataset.sure)) inTurn(leave);
});
document.getElementById("delete").addEventListener("click", () => inTurn(remove));
undo.addEventListener("click", () => inTurn(takeBack));

name.value = work.name;
remember();
inTurn(open);
ready();
