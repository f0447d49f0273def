// The findings: reading, searching, counting and folding them. Nothing here touches the page.

const FACETS = ["level", "rule", "folder", "reason"];
// The folder of the files that are in no other. It has no subfolders.
const TOP_FOLDER = "./";

/** The folder that holds a file or a folder, with its final slash, or "" at the top. */
const parentOf = (path) => path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
const placeText = ({ path, line, column }) => `${path}:${line}:${column}`;

/** Reads the rows that html.cpp writes. `built` is where a traced finding stands in the output. */
function readFindings({ texts, rows }) {
  const placeAt = (row, at) => ({ path: texts[row[at]], line: row[at + 1], column: row[at + 2] });
  const folders = [];
  return rows.map((row) => ({
    cause: row[0],
    rule: texts[row[1]],
    level: texts[row[2]],
    reason: texts[row[3]],
    message: texts[row[4]],
    help: texts[row[5]],
    target: texts[row[6]],
    excerpt: [texts[row[7]], texts[row[8]], texts[row[9]]],
    source: placeAt(row, 10),
    built: row.length > 13 ? placeAt(row, 13) : null,
    folder: folders[row[10]] ??= parentOf(texts[row[10]]) || TOP_FOLDER,
    searchText: null,
  }));
}

function searchTextOf(finding) {
  const { source, built, rule, reason, message, help, target, excerpt } = finding;
  // With its colon, a path goes on matching while `path:line` is half typed.
  return finding.searchText ??= [
    `${source.path}:`, built ? `${built.path}:` : "",
    rule, reason, message, help, target, excerpt.join(""),
  ].join("\n").toLowerCase();
}

/** A test for one word of a search. `a.md:3` is line 3 of a.md: not line 30, and not data.md. */
function wordTest(word) {
  const isInText = (finding) => searchTextOf(finding).includes(word);
  const [, path, line, column] = word.match(/^(.+?):(\d+)(?::(\d+))?:?$/) ?? [];
  if (!path) {
    return isInText;
  }
  // A pasted path may be longer than the report's, if it is absolute, or shorter. A space in a
  // path has split the search, so the word may start after one.
  const endsIn = (whole, end) => `/${whole}`.endsWith(`/${end}`) || whole.endsWith(` ${end}`);
  const isThatFile = (known) => endsIn(known, path.replace(/^(\.\.?\/)+/, "")) ||
    (path.startsWith("/") && endsIn(path, known));
  const isThere = (place) => place?.line === Number(line) &&
    (!column || place.column === Number(column)) && isThatFile(place.path.toLowerCase());
  // `localhost:8080` looks like a place too.
  return (finding) => isThere(finding.source) || isThere(finding.built) || isInText(finding);
}

function search(findings, words) {
  const tests = words.toLowerCase().split(/\s+/).filter(Boolean).map(wordTest);
  return findings.filter((finding) => tests.every((test) => test(finding)));
}

/** The findings that pass each facet's filter, except that of `ignored`. */
function narrow(findings, filter, ignored) {
  const active = FACETS.filter((facet) => facet !== ignored && filter[facet]);
  const passes = (finding, facet) => facet === "folder"
    ? finding.folder.startsWith(filter.folder) : finding[facet] === filter[facet];
  return findings.filter((finding) => active.every((facet) => passes(finding, facet)));
}

/** What choosing each value of a facet would list. The chosen one is there even if that is 0. */
function countBy(findings, filter, facet) {
  const counts = new Map([[filter[facet], 0]]);
  for (const finding of narrow(findings, filter, facet)) {
    counts.set(finding[facet], (counts.get(finding[facet]) ?? 0) + 1);
  }
  counts.delete("");
  return counts;
}

/** From each folder, and from "" for the top, to its subfolders and the count of all in each. */
function folderTree(counts) {
  const tree = new Map();
  for (const [innermost, count] of counts) {
    for (let folder = innermost; folder.length > 1; folder = parentOf(folder)) {
      const siblings = tree.get(parentOf(folder)) ?? new Map();
      tree.set(parentOf(folder), siblings.set(folder, (siblings.get(folder) ?? 0) + count));
    }
  }
  return tree;
}

/** The entries of the list: each is the findings of one cause, and stands at the first of them. */
function foldByCause(findings) {
  const entries = new Map();
  for (const finding of findings) {
    if (entries.has(finding.cause)) {
      entries.get(finding.cause).push(finding);
    } else {
      entries.set(finding.cause, [finding]);
    }
  }
  return [...entries.values()];
}
