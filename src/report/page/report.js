"use strict";

// Text from documents only ever enters the page as text nodes, never as markup.

const PAGE_SIZE = 100;
const MAX_FACET_ROWS = 60;
const LEVELS = ["error", "warning", "note"];
const FACETS = ["level", "rule", "folder"];

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const filter = { level: "", rule: "", folder: "", search: "" };
let matches = [];
let shown = 0;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const number = (value) => value.toLocaleString("en");
// Browsers do not wrap a line at a slash unless they are told that they may.
const wrappable = (path) => path.split(/(?<=\/)/).flatMap((part) => [part, element("wbr", "")]);
const total = (findings) => findings.reduce((sum, finding) => sum + finding.count, 0);

// The filter lives in the address, so that a view can be linked to and reloaded.
function readAddress() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  for (const key of Object.keys(filter)) {
    filter[key] = parameters.get(key) ?? "";
  }
  byId("search").value = filter.search;
  render();
}

function setFilter(changes) {
  Object.assign(filter, changes);
  render();
  const active = Object.entries(filter).filter(([, value]) => value);
  history.replaceState(null, "", `#${new URLSearchParams(active)}`);
}

/** The findings that pass each facet's filter, except that of `ignored`. */
function narrow(findings, ignored) {
  const active = FACETS.filter((facet) => facet !== ignored && filter[facet]);
  return findings.filter((finding) => active.every((facet) => finding[facet] === filter[facet]));
}

function countBy(findings, facet) {
  const counts = new Map(filter[facet] ? [[filter[facet], 0]] : []);
  for (const finding of narrow(findings, facet)) {
    counts.set(finding[facet], (counts.get(finding[facet]) ?? 0) + finding.count);
  }
  return counts;
}

function facetButton(facet, value, label, count) {
  const button = element("button", "",
    element("span", "name", ...wrappable(label)), element("span", "count", number(count)));
  button.dataset.value = value;
  button.setAttribute("aria-pressed", filter[facet] === value);
  button.addEventListener("click", () => {
    setFilter({ [facet]: filter[facet] === value ? "" : value });
    [...byId(facet).children].find((redrawn) => redrawn.dataset.value === value)?.focus();
  });
  return button;
}

function renderLevels(findings) {
  const counts = countBy(findings, "level");
  byId("level").replaceChildren(...LEVELS.map((level) => {
    const count = counts.get(level) ?? 0;
    const button = facetButton("level", level, count === 1 ? level : `${level}s`, count);
    button.className = level;
    return button;
  }));
}

function renderFacet(findings, facet) {
  const rows = [...countBy(findings, facet)].sort((a, b) => b[1] - a[1]);
  const listed = rows.filter(([value], rank) => rank < MAX_FACET_ROWS || value === filter[facet]);
  byId(facet).replaceChildren(...listed.map(([value, count]) => {
    const button = facetButton(facet, value, value, count);
    button.style.setProperty("--share", `${(100 * count) / Math.max(1, rows[0][1])}%`);
    button.title = facet === "rule" ? data.rules[value] ?? "" : "";
    return button;
  }));
  if (listed.length < rows.length) {
    const rest = number(rows.length - listed.length);
    byId(facet).append(element("p", "", `and ${rest} more: search to find one`));
  }
}

function findingCard(finding) {
  const [before, marked, after] = finding.excerpt;
  const aside = (label, text) => element("p", "aside", element("b", "", label), text);
  const rule = element("span", "rule", finding.rule);
  rule.title = data.rules[finding.rule];
  return element("article", finding.level,
    element("span", "level", finding.level),
    element("p", "", rule, element("span", "message", finding.message)),
    element("pre", "",
      element("span", "position", `${finding.line}:${finding.column}`),
      element("code", "", before, element("mark", "", marked), after)),
    ...finding.help.map((line) => aside("Help", line)),
    ...(finding.seenIn ? [aside("Seen in", finding.seenIn)] : []));
}

// Findings are drawn a page at a time as the reader scrolls, so their number costs next to nothing.
function showMore() {
  const list = byId("findings");
  for (const end = Math.min(shown + PAGE_SIZE, matches.length); shown < end; shown++) {
    const finding = matches[shown];
    if (finding.path !== matches[shown - 1]?.path) {
      list.append(element("section", "", element("h3", "", ...wrappable(finding.path))));
    }
    list.lastChild.append(findingCard(finding));
  }
  byId("more").hidden = shown === matches.length;
}

function render() {
  const words = filter.search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = data.findings.filter(({ text }) => words.every((word) => text.includes(word)));
  renderLevels(found);
  renderFacet(found, "rule");
  renderFacet(found, "folder");

  matches = narrow(found);
  byId("matches").textContent = `${number(total(matches))} of ${number(total(data.findings))}`;
  byId("clear").hidden = !Object.values(filter).some(Boolean);
  byId("findings").replaceChildren();
  shown = 0;
  showMore();
}

function listen() {
  const search = byId("search");
  search.addEventListener("input", () => setFilter({ search: search.value }));
  byId("clear").addEventListener("click", () => {
    search.value = "";
    setFilter({ level: "", rule: "", folder: "", search: "" });
  });
  byId("more").addEventListener("click", showMore);
  const nearTheEnd = (changes) => changes.some((change) => change.isIntersecting) && showMore();
  new IntersectionObserver(nearTheEnd, { rootMargin: "600px" }).observe(byId("more"));
  window.addEventListener("hashchange", readAddress);
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== search) {
      event.preventDefault();
      search.focus();
    }
  });
}

for (const finding of data.findings) {
  const { path, rule, message, excerpt, help, seenIn } = finding;
  finding.folder = path.slice(0, path.lastIndexOf("/") + 1) || "./";
  finding.text = [path, rule, message, excerpt.join(""), ...help, seenIn].join("\n").toLowerCase();
}
document.title = `doclint: ${data.project}`;
byId("project").textContent = data.project;
byId("summary").textContent = data.summary;
byId("version").textContent = `doclint ${data.version}`;
byId(data.findings.length > 0 ? "report" : "clean").hidden = false;
listen();
readAddress();
