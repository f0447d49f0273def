// The counts by level, rule, folder and reason. Each is a button that filters the list.

const LEVELS = ["error", "warning", "note"];
const SUBFOLDERS_AT_FIRST = 10;

const largestFirst = (counts) => [...counts].sort((a, b) => b[1] - a[1]);
const largestOf = (counts) => [...counts.values()].reduce((a, b) => Math.max(a, b), 1);
const focusFacet = (facet, value) =>
  [...byId(facet).children].find((button) => button.dataset.value === value)?.focus();

function facetButton(facet, value, label, count) {
  const isChosen = view.filter[facet] === value;
  const button = element("button", "",
    element("span", "name", label), element("span", "count", number(count)));
  button.dataset.value = value;
  button.setAttribute("aria-pressed", isChosen);
  button.addEventListener("click", () => {
    // Leaving a subfolder goes up, so that its button is still there to keep the focus.
    const wider = facet === "folder" ? parentOf(value) : "";
    setFilter({ [facet]: isChosen ? wider : value });
    focusFacet(facet, value);
  });
  return button;
}

function barButton(facet, value, label, count, largest) {
  const button = facetButton(facet, value, label, count);
  button.style.setProperty("--share", `${(100 * count) / largest}%`);
  return button;
}

function drawLevels(counts) {
  byId("level").replaceChildren(...LEVELS.map((level) => {
    const count = counts.get(level) ?? 0;
    const button = facetButton("level", level, count === 1 ? level : `${level}s`, count);
    button.className = level;
    return button;
  }));
}

function drawBars(facet, counts, explain) {
  byId(facet).replaceChildren(...largestFirst(counts).map(([value, count]) => {
    const button = barButton(facet, value, value, count, largestOf(counts));
    button.title = explain(value) ?? "";
    return button;
  }));
}

/** Lists the top folders, and the subfolders of the chosen one, its parents and any only child. */
function drawFolders(counts) {
  const tree = folderTree(counts);
  const largest = largestOf(tree.get("") ?? new Map());
  const leadsToChosen = (folder) => view.filter.folder.startsWith(folder);
  const add = (button, depth) => {
    button.style.setProperty("--depth", depth);
    byId("folder").append(button);
  };
  const addSubfolders = (parent, depth) => {
    const rows = largestFirst(tree.get(parent) ?? []);
    const key = `folder ${parent}`;
    const isListed = ([folder], rank) =>
      rank < SUBFOLDERS_AT_FIRST || view.unfolded.has(key) || leadsToChosen(folder);
    for (const [folder, count] of rows.filter(isListed)) {
      const label = folder === TOP_FOLDER ? "(top level)" : folder.slice(parent.length);
      const button = barButton("folder", folder, label, count, largest);
      add(button, depth);
      if (rows.length === 1 || leadsToChosen(folder)) {
        addSubfolders(folder, depth + 1);
      } else if (tree.has(folder)) {
        button.className = "has-subfolders";
      }
    }
    const rest = rows.filter((row, rank) => !isListed(row, rank));
    if (rest.length > 0) {
      const button = element("button", "rest", `Show ${counted(rest.length, "more folder")}`);
      button.addEventListener("click", () => {
        setUnfolded(key, true);
        drawFolders(counts);
        focusFacet("folder", rest[0][0]);
      });
      add(button, depth);
    }
  };
  byId("folder").replaceChildren();
  addSubfolders("", 0);
}

function drawFacets(found) {
  const counts = (facet) => countBy(found, view.filter, facet);
  drawLevels(counts("level"));
  drawBars("rule", counts("rule"), (rule) => run.rules[rule]);
  drawFolders(counts("folder"));
  drawBars("reason", counts("reason"),
    (reason) => run.unjudged.find((row) => row.reason === reason)?.cause);
  byId("reasons").hidden = !byId("reason").hasChildNodes();
}
