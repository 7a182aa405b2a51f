// Search and filters for the replay page. Issue text reaches it only as text, or as markup that is already escaped.
const PAGE_SIZE = 30;
const COPIED_NOTICE_MS = 1500;
const ISSUE_NUMBER = /^#\d+$/;

const search = document.getElementById("search");
const filterButton = document.getElementById("filter");
const moreButton = document.getElementById("more");
const rows = [...document.getElementById("list").children].map((element) => ({
  element,
  number: element.querySelector(".number").textContent,
  text: `${element.querySelector("summary").textContent} ${element.dataset.words}`.toLowerCase(),
}));

/** The chart bar, signature or group that the list is narrowed to. */
let filter = null;
let limit = PAGE_SIZE;

/** `#12` is that issue alone, and not #120 or the issues that resemble it. */
function has(row, word) {
  return ISSUE_NUMBER.test(word) ? row.number === word : row.text.includes(word);
}

function showList(newLimit = PAGE_SIZE) {
  limit = newLimit;
  const words = search.value.toLowerCase().split(/\s+/);
  const found = rows.filter(
    (row, index) => (!filter || filter.rows.has(index)) && words.every((word) => has(row, word)),
  );
  const shown = new Set(found.slice(0, limit));
  for (const row of rows) row.element.hidden = !shown.has(row);
  moreButton.hidden = found.length <= limit;
  filterButton.hidden = !filter;
  filterButton.textContent = filter?.name ?? "";
  document.getElementById("found").textContent = found.length > 0 ? `${found.length} of ${rows.length}` : "None found";
}

function filterBy({ dataset }) {
  const chosen = new Set(dataset.rows.split(" ").map(Number));
  filter = chosen.size < rows.length ? { name: dataset.filter, rows: chosen } : null;
  search.value = "";
  showList();
  document.getElementById("reports").scrollIntoView();
  (filter ? filterButton : search).focus({ preventScroll: true });
}

async function copyDraft(button) {
  const draft = button.closest(".draft").querySelector("pre");
  try {
    await navigator.clipboard.writeText(draft.textContent);
    button.textContent = "Copied";
  } catch {
    // A page served over plain HTTP has no clipboard.
    getSelection().selectAllChildren(draft);
    button.textContent = "Selected";
  }
  setTimeout(() => {
    button.textContent = "Copy";
  }, COPIED_NOTICE_MS);
}

/** Comments wait in templates until they are opened, which keeps a page of thousands quick. */
function revealComment({ currentTarget: row }) {
  const template = row.querySelector("template");
  template.replaceWith(template.content);
}

search.addEventListener("input", () => showList());
moreButton.addEventListener("click", () => showList(limit * 2));
filterButton.addEventListener("click", () => {
  filter = null;
  showList();
  search.focus();
});
for (const button of document.querySelectorAll("[data-filter]"))
  button.addEventListener("click", () => filterBy(button));
for (const button of document.querySelectorAll("[data-copy]"))
  button.addEventListener("click", () => copyDraft(button));
for (const { element } of rows) element.addEventListener("toggle", revealComment, { once: true });
// On a narrow screen the latest bars matter most.
for (const chart of document.querySelectorAll(".chart")) chart.scrollLeft = chart.scrollWidth;
showList();
