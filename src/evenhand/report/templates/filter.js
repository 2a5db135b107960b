const filters = [...document.querySelectorAll("#filters select")];
const search = document.querySelector("#filters input");
const items = [...document.querySelectorAll("#changed article")];

function filter() {
  const words = search ? search.value.toLowerCase().split(/\s+/).filter(Boolean) : [];
  for (const item of items) {
    const text = words.length ? item.textContent.toLowerCase() : "";
    item.hidden =
      filters.some(({ name, value }) => value && item.dataset[name] !== value) ||
      words.some((word) => !text.includes(word));
  }
  const shown = items.filter((item) => !item.hidden).length;
  document.getElementById("shown").textContent = `${shown} of ${items.length} items shown.`;
}

for (const select of filters) select.addEventListener("change", filter);
search?.addEventListener("input", filter);
filter();
