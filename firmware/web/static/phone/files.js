// Sending a file or the settings to the handheld, and showing what it says.

import { api, ready, withIcons } from "./api.js";

// The first line is the verdict.
function report(place, lines, look = "") {
  const paragraphs = lines.map((line) => {
    const paragraph = document.createElement("p");
    paragraph.append(withIcons(line));
    return paragraph;
  });
  paragraphs[0].className = look;
  place.querySelector(".report").replaceChildren(...paragraphs);
}

async function send(picker, file) {
  const { address, megabytes, tooLarge, working } = picker.dataset;
  if (file.size > megabytes * 1e6) {
    report(picker, [tooLarge], "fault");
    return;
  }
  const button = picker.querySelector("button");
  button.disabled = true;
  report(picker, [working]);
  try {
    const answer = await api(`${address}?${new URLSearchParams({ name: file.name })}`, file);
    report(picker, answer.report, "done");
    renewTheLists();
  } catch (error) {
    report(picker, [error.message], "fault");
  }
  button.disabled = false;
}

// The file may have brought a scenario, or a box that was empty before.
async function renewTheLists() {
  const html = await api(location.pathname).catch(() => "");
  for (const list of new DOMParser().parseFromString(html, "text/html").querySelectorAll(".listed")) {
    document.getElementById(list.id).replaceWith(list);
  }
}

const scenarios = document.getElementById("scenario-files");
scenarios.addEventListener("click", async (event) => {
  const { address, sure } = event.target.dataset;
  if (!sure || !confirm(sure)) return;
  try {
    report(scenarios, (await api(address, {})).report, "done");
  } catch (error) {
    report(scenarios, [error.message], "fault");
  }
  renewTheLists();
});

for (const picker of document.querySelectorAll(".picker")) {
  const input = picker.querySelector("input");
  picker.querySelector("button").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    if (input.files.length) await send(picker, input.files[0]);
    input.value = ""; // so that the same file can be picked again, once it is mended
  });
}

const settings = document.getElementById("settings");
settings.addEventListener("input", () => settings.querySelector(".report").replaceChildren());
settings.addEventListener("submit", async (event) => {
  event.preventDefault();
  // Only what was changed here, since the file may have changed behind an open page.
  const changed = [...settings.querySelectorAll("[name]")].filter((field) => field.value !== field.dataset.was);
  const typed = Object.fromEntries(changed.map((field) => [field.name, field.value]));
  try {
    const when = await api(settings.action, typed);
    for (const field of changed) field.dataset.was = typed[field.name];
    for (const [key, line] of Object.entries(when)) document.getElementById(`when-${key}`).textContent = line;
    report(settings, [settings.dataset.saved], "done");
  } catch (error) {
    report(settings, [error.message], "fault");
  }
});

ready();
