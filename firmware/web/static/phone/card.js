// One card of our box. Each change is saved at once, and what other screens enter shows here too.

import { api, ready, trouble } from "./api.js";
import { Rows } from "./rows.js";

const editor = document.getElementById("editor");
const { address, saving, unsaved, unfinished } = editor.dataset;
const RETRY = 2000; // milliseconds
let values = JSON.parse(editor.dataset.values); // the newest that the handheld has told
let queue = Promise.resolve(); // Changes go one at a time, so that the last tap is the one that stays.

class Value {
  constructor(element) {
    this.key = element.dataset.key;
    this.rows = new Rows(element, () => this.changed());
    this.note = element.querySelector(".note");
    this.clear = element.querySelector(".clear");
    this.clear.addEventListener("click", () => this.cleared());
    this.unsent = null; // rows that the handheld has yet to confirm; an empty list clears the value
    this.remark = ""; // why what stands here is not what is saved
    this.seen = ""; // the handheld's rows when we last looked
  }

  changed() {
    // A row that was only just added does not keep the others from being saved.
    const rows = this.rows.read().filter((row, place) => place < this.rows.least || Object.values(row).some(Boolean));
    const settings = rows.flatMap(Object.values);
    if (this.rows.isOutOfRange()) {
      this.remark = this.note.dataset.wrong;
    } else if (!settings.includes(null)) {
      this.send(rows);
    } else if (settings.length === 1) {
      this.send([]);
    } else {
      this.remark = unfinished;
    }
    this.show();
  }

  cleared() {
    this.rows.show([]);
    this.send([]);
    this.show();
  }

  send(rows) {
    this.unsent = rows;
    this.remark = saving;
    queue = queue.then(() => this.save());
  }

  async save() {
    const rows = this.unsent;
    if (!rows) return;
    let news;
    try {
      news = await api(address, { key: this.key, rows }, { keepalive: true });
    } catch (error) {
      trouble(error.message);
      this.remark = unsaved;
      if (error.status !== 0 && this.unsent === rows) this.unsent = null; // Only a lost one is worth another try.
      this.show();
      return;
    }
    trouble();
    take(news);
    if (this.unsent !== rows) return;
    this.unsent = null;
    if ([saving, unsaved].includes(this.remark)) this.remark = "";
    // A cleared value may go back to the rulebook's, but not under the fingers of someone who is typing.
    if (!rows.length && !document.activeElement.matches("input")) this.seen = "";
    this.show();
  }

  show() {
    const { rows, shown, own, note } = values.fields[this.key];
    const theirs = JSON.stringify(rows);
    if (theirs !== this.seen && !this.unsent && !this.remark) this.rows.show(rows);
    this.seen = theirs;
    if (this.note.textContent !== (this.remark || note)) this.note.textContent = this.remark || note;
    this.note.classList.toggle("fault", ![saving, unfinished, ""].includes(this.remark));
    this.clear.disabled = !own && !this.remark;
    const corner = editor.querySelector(`[data-shows="${CSS.escape(this.key)}"]`);
    if (corner) corner.textContent = shown;
  }
}

const all = [...editor.querySelectorAll(".value")].map((element) => new Value(element));

function take(news) {
  if (news.revision < values.revision) return;
  values = news;
  for (const value of all) value.show();
  for (const [place, line] of [...editor.querySelectorAll(".total")].entries()) {
    const total = values.totals[place];
    if (line.textContent !== total.line) line.textContent = total.line;
    line.className = `total ${total.look}`;
  }
  const gap = document.getElementById("gap");
  gap.hidden = [0, Number(gap.dataset.next)].includes(values.gap);
  gap.href = String(values.gap);
}

function sendWhatWasLost() {
  for (const value of all) queue = queue.then(() => value.save());
  return queue;
}

async function follow() {
  let lost = false;
  for (;;) {
    try {
      take(await api(`${address}?seen=${lost ? -1 : values.revision}`));
      if (lost) trouble();
      lost = false;
      sendWhatWasLost();
    } catch (error) {
      trouble(error.message);
      if (error.status === 401) return;
      lost = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

// The page is not turned before its last tap is saved.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !all.some((value) => value.unsent)) return;
  event.preventDefault();
  await sendWhatWasLost();
  if (all.every((value) => value.remark !== unsaved)) location.assign(link.href);
});

take(values);
follow();
ready();
