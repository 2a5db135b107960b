const filters = [...document.querySelectorAll("#filters select")];
const items = [...document.querySelectorAll("#changed article")];

function filter() {
  for (const item of items) {
    item.hidden = filters.some(({ name, value }) => value && item.dataset[name] !== value);
  }
  const shown = items.filter((item) => !item.hidden).length;
  document.getElementById("shown").textContent = `${shown} of ${items.length} items shown.`;
}

for (const select of filters) select.addEventListener("change", filter);
filter();
