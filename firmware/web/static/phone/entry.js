// One of the players' own dice, decks, bags or kits. Each finished change saves the whole of it.

import { api, ready, withIcons } from "./api.js";
import "./stepper.js";

const form = document.getElementById("editor");
const title = document.getElementById("title");
const state = document.getElementById("state");
const deleteButton = document.getElementById("delete");
const words = form.dataset;
let queue = Promise.resolve(); // One at a time, since a new name changes the address.

function typedIn(place) {
  const controls = [...place.querySelectorAll("[name]")];
  return Object.fromEntries(controls.map((each) => [each.name, each.type === "checkbox" ? each.checked : each.value]));
}

function read() {
  const filled = {};
  for (const single of form.querySelectorAll(".single")) Object.assign(filled, typedIn(single));
  for (const table of form.querySelectorAll(".table")) {
    filled[table.dataset.name] = [...table.querySelectorAll("li")].map(typedIn);
  }
  return { name: title.value, filled };
}

let stored = JSON.stringify(read());
const isSaved = () => JSON.stringify(read()) === stored;

function say(line, isFault = false) {
  state.replaceChildren(withIcons(line));
  state.classList.toggle("fault", isFault);
}

async function send() {
  const entry = read();
  if (!entry.name.trim()) return say(words.nameless);
  if (!isSaved()) {
    say(words.saving);
    try {
      const { address } = await api(location.href, entry);
      history.replaceState(null, "", address);
    } catch (error) {
      return say(`${words.unsaved} ${error.message}`, true);
    }
    stored = JSON.stringify(entry);
    deleteButton.hidden = false;
  }
  say(isSaved() ? words.saved : "");
}

function save() {
  queue = queue.then(send);
  return queue;
}

// A word is saved once it is finished, and a number with each step.
form.addEventListener("change", save);
form.addEventListener("input", (event) => {
  if (event.target.type === "number") save();
  else say("");
});
document.addEventListener("visibilitychange", save);

// Enter moves on, so that a list can be typed straight through.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input") || event.isComposing) return;
  event.preventDefault();
  const stops = [...form.querySelectorAll("#title, li > input, .add, .single input")];
  const follows = (stop) => event.target.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING;
  const next = stops.find(follows);
  if (next?.matches(".add")) addRow(next.closest(".table"));
  else if (next) next.focus();
  else save();
});

function addRow(table) {
  const row = table.querySelector("template").content.firstElementChild.cloneNode(true);
  table.querySelector("ol").append(row);
  row.querySelector("[name]").focus();
  save();
}

form.addEventListener("click", (event) => {
  const table = event.target.closest(".table");
  if (event.target.matches(".add")) addRow(table);
  if (event.target.matches(".remove")) {
    event.target.closest("li").remove();
    table.querySelector(".add").focus({ preventScroll: true });
    save();
  }
});

deleteButton.addEventListener("click", () => {
  if (!confirm(words.delete)) return;
  queue = queue.then(async () => {
    try {
      const { address } = await api(location.href, undefined, { method: "DELETE" });
      title.value = ""; // so that nothing saves it again on the way out
      location.replace(address);
    } catch (error) {
      say(error.message, true);
    }
  });
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || isSaved()) return;
  event.preventDefault();
  await save();
  if (isSaved() || confirm(words.leave)) location.assign(link.href);
});

ready();
