// The list: a card for each entry, under the name of its file.

const PLACES_PER_BLOCK = 100;

/** Folded, it costs nothing. Unfolded, the browser lays out only the blocks that are in view. */
function placesFold(label, places, key, isPrinted) {
  const list = element("div", "places");
  const fold = element("details", "aside", element("summary", "", element("b", "", label)), list);
  const fill = () => {
    for (let at = 0; at < places.length; at += PLACES_PER_BLOCK) {
      const lines = places.slice(at, at + PLACES_PER_BLOCK).map(placeText);
      const block = element("p", "", lines.join("\n"));
      block.style.setProperty("--lines", lines.length);
      list.append(block);
    }
  };
  fold.open = isPrinted || view.unfolded.has(key);
  if (fold.open) {
    fill();
  }
  if (!isPrinted) {
    fold.addEventListener("toggle", () => {
      if (!list.hasChildNodes()) {
        fill();
      }
      setUnfolded(key, fold.open);
    });
  }
  return fold;
}

/** Where an entry's findings stand, apart from the place that its card shows. */
function otherPlaces(entry, isPrinted) {
  const [lead] = entry;
  const places = entry.slice(lead.built ? 0 : 1).map(({ built, source }) => built ?? source);
  const isTraced = entry.some((finding) => finding.built);
  if (places.length < 2) {
    return places.map((place) => labelled(isTraced ? "Seen in" : "Also in", placeText(place)));
  }
  const label = isTraced ? `Seen in ${counted(places.length, "place")}`
    : `Also in ${counted(places.length, "more place")}`;
  return [placesFold(label, places, `cause ${lead.cause}`, isPrinted)];
}

function entryCard(entry, isPrinted) {
  const { level, rule, message, source, excerpt: [before, marked, after], help } = entry[0];
  const badge = element("span", "rule", rule);
  badge.title = run.rules[rule];
  const card = element("article", level,
    element("span", "level", entry.length > 1 ? `${level} × ${number(entry.length)}` : level),
    element("p", "", badge, element("span", "message", ...wrappable(message))),
    element("pre", "",
      element("span", "position", `${source.line}:${source.column}`),
      element("code", "", before, element("mark", "", marked), after)),
    ...help.split("\n").filter(Boolean).map((line) => labelled("Help", ...wrappable(line))),
    ...otherPlaces(entry, isPrinted));
  card.tabIndex = -1;
  return card;
}

/** Adds the cards of `entries`, from `begin` up to `end`, to a list that holds those before. */
function appendCards(list, entries, begin, end, isPrinted = false) {
  for (let at = begin; at < Math.min(end, entries.length); at++) {
    const { path } = entries[at][0].source;
    if (path !== entries[at - 1]?.[0].source.path) {
      list.append(element("section", "", element("h3", "", ...wrappable(path))));
    }
    list.lastChild.append(entryCard(entries[at], isPrinted));
  }
}
