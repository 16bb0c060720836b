// The second screen: sends taps, follows the game, and swaps in the HTML that the handheld sends.
import { api, ready, trouble } from "./api.js";
import { bringIntoView } from "./road_map.js";

// In milliseconds
const UNSEEN = 400; // A tap this soon after someone else's step was meant for the screen before.
const BOUNCE = 300; // and one this soon after the last is half of a double tap
const PATIENCE = 5000; // for an answer that is due
const RETRY = 1500;
const NOTICE = 4000;

const screen = document.getElementById("screen");
const news = document.getElementById("news");
const notice = document.getElementById("notice");
const cutOffLine = document.getElementById("cut-off");

let revision = Number(screen.dataset.revision);
let depth = Number(screen.dataset.depth);
let handful = []; // real dice entered so far
let tapping = false;
let tappedAt = -Infinity;
let overtakenAt = -Infinity;
let deferred = null; // what came in while a tap was under way
let queued = []; // names of buttons such as +1, tapped again meanwhile
let listening = new AbortController();
let noticeTimer;
const openedBy = []; // for each depth, the name of the button that led on from it

// Drawing

function nameOf(element) {
  return element?.dataset.wish ?? element?.dataset.label;
}

function buttonNamed(name) {
  const buttons = [...screen.querySelectorAll("button:enabled")].filter((button) => name && nameOf(button) === name);
  return buttons.length === 1 ? buttons[0] : null; // One "Walk 2" is not another.
}

// `tapped` is the button that led to it. Without one, it came from elsewhere.
function draw(next, tapped) {
  const hadFocus = screen.contains(document.activeElement);
  const before = nameOf(tapped ?? document.activeElement);
  const cameBack = next.depth < depth && tapped?.dataset.wish === "back";
  const staysPut = tapped ? "repeats" in tapped.dataset : next.depth > 0;
  const scrolled = [...screen.querySelectorAll(".road-map")].map((map) => map.scrollLeft);
  if (next.depth > depth) openedBy[depth] = before;
  const movedOn = next.depth > depth;
  ({ revision, depth } = next);
  handful = [];
  screen.innerHTML = next.html;
  screen.dataset.revision = revision;

  bringIntoView(screen);
  if (staysPut) {
    screen.querySelectorAll(".road-map").forEach((map, place) => (map.scrollLeft = scrolled[place] ?? 0));
  } else {
    scrollTo(0, 0); // The result and the orders stand at the top.
  }
  if (tapped || hadFocus) {
    const same = movedOn ? null : buttonNamed(cameBack ? openedBy[depth] : before);
    (same ?? screen.querySelector("h1")).focus({ preventScroll: !cameBack });
  }
  announce(next.news);
}

function announce(text) {
  const line = document.createElement("p"); // A new element is read out even if it says the same again.
  line.textContent = text;
  news.replaceChildren(line);
}

function tell(line) {
  notice.textContent = line;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE);
}

// Without a line, the link is back.
function cutOff(line = "") {
  if (line === (screen.dataset.trouble ?? "")) return;
  screen.dataset.trouble = line;
  screen.classList.toggle("cut-off", Boolean(line));
  cutOffLine.hidden = !line;
  trouble(line);
}

// Tapping

async function send(tap, button) {
  tapping = true;
  button.classList.add("tapped");
  try {
    const next = await api("/phone/play/tap", { revision, ...tap }, { signal: AbortSignal.timeout(2 * PATIENCE) });
    draw(next, button);
    if (next.stale) {
      overtakenAt = performance.now();
      queued = [];
      tell(screen.dataset.stale);
    }
  } catch (error) {
    // It may have been taken all the same, so it is never sent again. The next screen will show.
    button.classList.remove("tapped");
    enterDice([]);
    queued = [];
    tell(lineOf(error));
    listenAnew();
  }
  tapping = false;
  const overtaken = deferred?.revision > revision;
  if (overtaken) follow(deferred);
  deferred = null;
  const again = buttonNamed(queued.shift());
  if (again && !overtaken) choose(again);
  else queued = [];
}

function lineOf(error) {
  return error.status ? error.message : document.getElementById("trouble").dataset.lost;
}

function enterDice(buttons) {
  handful = buttons;
  screen.querySelectorAll(".handful .die").forEach((die, place) => {
    die.replaceChildren(buttons[place]?.firstElementChild.cloneNode(true) ?? "");
    die.classList.toggle("counts", place < buttons.length);
  });
  const startOver = document.getElementById("start-over");
  if (startOver) startOver.disabled = !buttons.length;
}

function choose(button) {
  const wanted = screen.querySelectorAll(".handful .die").length;
  enterDice([...handful, button]);
  if (handful.length < wanted) {
    announce(handful.map(nameOf).join(", "));
    return;
  }
  tappedAt = performance.now();
  send({ choices: handful.map((each) => Number(each.dataset.choice)) }, button);
}

screen.addEventListener("click", (event) => {
  const target = event.target.closest("button, [data-choice]");
  if (!target) return;
  const { wish, choice } = target.dataset;
  const repeats = "repeats" in target.dataset;
  if (tapping) {
    if (repeats) queued.push(nameOf(target));
    return;
  }
  const isPointer = event.detail > 0;
  const leaves = wish && wish !== "undo";
  if (!leaves && !repeats && isPointer && event.timeStamp - tappedAt < BOUNCE) return;
  if (!leaves && event.timeStamp - overtakenAt < UNSEEN) {
    tell(screen.dataset.stale);
  } else if (target.id === "start-over") {
    enterDice([]);
    screen.querySelector("button[data-choice]").focus();
  } else if (wish === "undo" && handful.length) {
    enterDice(handful.slice(0, -1));
  } else if (wish) {
    if (!leaves) tappedAt = performance.now();
    send({ wish }, target);
  } else {
    choose(screen.querySelector(`button[data-choice="${choice}"]`)); // A spot on the map stands for its button.
  }
});

document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault(); // A held key would play turn after turn.
  if (event.key === "Escape") screen.querySelector('[data-wish="back"]').click();
});

// Following

function follow(next) {
  if (tapping) {
    deferred = next;
  } else {
    if (!next.depth || !depth) overtakenAt = performance.now();
    draw(next);
  }
}

function listenAnew() {
  listening.abort();
  listening = new AbortController();
  listen(listening.signal);
}

// Without `after`, the first answer comes at once.
async function listen(stopped, after) {
  let lost = screen.classList.contains("cut-off");
  while (!stopped.aborted) {
    const asked = new AbortController();
    const giveUp = () => asked.abort();
    const timer = setTimeout(giveUp, PATIENCE + (after === undefined ? 0 : 1000 * screen.dataset.silence));
    stopped.addEventListener("abort", giveUp);
    const known = revision;
    try {
      const next = await api(`/phone/play/screen?after=${after ?? ""}`, undefined, { signal: asked.signal });
      // Revisions start again when the handheld does. Otherwise a lower one has been overtaken by a tap.
      if (next.revision > revision || (revision === known && (lost || next.revision < revision))) follow(next);
      after = next.after;
      lost = false;
      cutOff();
    } catch (error) {
      if (stopped.aborted) return;
      cutOff(lineOf(error));
      after = undefined;
      lost = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    } finally {
      clearTimeout(timer);
      stopped.removeEventListener("abort", giveUp);
    }
  }
}

// A phone that slept may be left holding a dead connection.
document.addEventListener("visibilitychange", () => (document.hidden ? listening.abort() : listenAnew()));
addEventListener("online", listenAnew);
addEventListener("offline", listenAnew);
addEventListener("pageshow", (event) => event.persisted && listenAnew());

bringIntoView(screen);
listen(listening.signal, Number(screen.dataset.after));
ready();
