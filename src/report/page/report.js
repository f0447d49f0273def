// Starts the page, and answers what the reader does.

const data = JSON.parse(byId("data").textContent);
const { run } = data;
const findings = readFindings(data.findings);
let entries = [];

function draw() {
  const found = search(findings, view.filter.search);
  const matches = narrow(found, view.filter);
  const filterText = activeFilters().map(([key, value]) => `${key} “${value}”`).join(", ");
  entries = foldByCause(matches);
  drawFacets(found);
  byId("matches").textContent = `${number(matches.length)} of ${number(findings.length)}`;
  byId("filter").textContent = filterText;
  byId("clear").hidden = !filterText;
  byId("nothing").textContent = `Nothing matches ${filterText}.`;
  byId("nothing").hidden = matches.length > 0;
  byId("findings").replaceChildren();
  drawEntriesFrom(0);
}

// Entries are drawn a page at a time as the reader scrolls, so their number costs next to nothing.
function drawEntriesFrom(begin) {
  appendCards(byId("findings"), entries, begin, view.drawn);
  byId("more").hidden = view.drawn >= entries.length;
}

function showMore() {
  view.drawn += PAGE_SIZE;
  drawEntriesFrom(view.drawn - PAGE_SIZE);
  saveView();
}

function setFilter(changes, isTyped = false) {
  changeView(changes, isTyped);
  draw();
  const list = document.querySelector("main");
  if (list.getBoundingClientRect().top < 0) {
    list.scrollIntoView();
  }
}

function restoreView() {
  loadView();
  byId("search").value = view.filter.search;
  // With no findings, what was not judged is all that there is to read.
  byId("unjudged").open = view.unfolded.has("unjudged") || findings.length === 0;
  draw();
}

function drawUnjudged() {
  // These sentences are doclint's own, and mark code with backticks.
  const withCode = (text) =>
    text.split("`").map((part, at) => at % 2 ? element("code", "", part) : part);
  const rows = [...run.unjudged].sort((a, b) => b.count - a.count);
  const total = rows.reduce((sum, { count }) => sum + count, 0);
  const panel = byId("unjudged");
  panel.hidden = rows.length === 0;
  panel.querySelector("summary").append(
    element("b", "", `${counted(total, "link")} not judged`),
    ...rows.flatMap(({ reason, count }) =>
      [" ", element("span", "", `${reason} ${number(count)}`)]));
  panel.querySelector("dl").append(...rows.map(({ reason, count, cause, remedy }) =>
    element("div", "",
      element("dt", "", element("span", "name", reason), element("span", "count", number(count))),
      element("dd", "",
        element("p", "", ...withCode(cause)), labelled("Help", ...withCode(remedy))))));
  panel.addEventListener("toggle", () => setUnfolded("unjudged", panel.open));
}

function listenToSearch() {
  const box = byId("search");
  box.addEventListener("input", () => setFilter({ search: box.value }, true));
  box.addEventListener("change", () => { view.isTyped = false; });
  byId("clear").addEventListener("click", () => {
    box.value = "";
    setFilter(NO_FILTER);
    // The button is gone, and would take the keyboard's place with it.
    byId("findings").querySelector("article").focus({ preventScroll: true });
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== box && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      box.focus();
    }
  });
}

function listenToMore() {
  const more = byId("more");
  more.addEventListener("click", () => {
    const firstNew = view.drawn;
    showMore();
    byId("findings").querySelectorAll("article")[firstNew].focus();
  });
  // Tabbing to the button scrolls to it. It must then stay where it is until it is pressed.
  new IntersectionObserver((changes) => {
    if (changes.at(-1).isIntersecting && !more.hidden && document.activeElement !== more) {
      showMore();
    }
  }, { rootMargin: "600px" }).observe(more);
}

// Paper gets a list of its own, so that the one on the screen stays short and keeps its place.
function listenToPrinting() {
  const printed = byId("printed");
  window.addEventListener("beforeprint", () => {
    printed.replaceChildren();
    appendCards(printed, entries, 0, entries.length, true);
  });
  window.addEventListener("afterprint", () => printed.replaceChildren());
}

document.title = `doclint: ${run.project}`;
byId("project").textContent = run.project;
byId("summary").textContent = run.summary;
byId("version").textContent = `doclint ${run.version}`;
byId(findings.length > 0 ? "report" : "clean").hidden = false;
drawUnjudged();
listenToSearch();
listenToMore();
listenToPrinting();
window.addEventListener("popstate", restoreView);
restoreView();
