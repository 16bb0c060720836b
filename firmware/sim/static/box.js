const form = document.querySelector("form");
const inputs = [...form.querySelectorAll("input")];

function count() {
  for (const output of form.querySelectorAll("output")) {
    const { total, usual, parts, label } = output.dataset;
    const wanted = Number(form.elements[total]?.value || usual);
    const found = parts.split(" ").reduce((sum, part) => sum + (Number(form.elements[part].value) || 0), 0);
    output.textContent = `${label} ${found}/${wanted}`;
    output.className = found === wanted ? "done" : found > wanted ? "faults" : "";
  }
}
form.addEventListener("input", count);
count();

// Enter would otherwise send a half-filled form.
for (const [index, input] of inputs.entries()) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    (inputs[index + 1] ?? form.elements.download).focus();
  });
}
