const filters = document.getElementById("filters");
const rows = [...document.querySelectorAll("#failures tbody tr")].map((element) => ({
  element,
  facets: JSON.parse(element.dataset.facets),
  text: element.textContent.toLowerCase(),
}));

function applyFilters() {
  const menus = [...filters.querySelectorAll("select")].filter((menu) => menu.value);
  const words = filters.querySelector("input").value.normalize().toLowerCase().split(/\s+/);
  for (const { element, facets, text } of rows) {
    const chosen = menus.every((menu) => facets[menu.name].includes(menu.value));
    element.hidden = !(chosen && words.every((word) => text.includes(word)));
  }
  filters.querySelector("output").textContent = `${rows.filter((row) => !row.element.hidden).length} of ${rows.length}`;
}

filters.addEventListener("input", applyFilters);
applyFilters();
