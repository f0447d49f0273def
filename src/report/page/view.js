// What the reader has chosen, kept in the browser's history. The filter is in the address, so it
// can be linked to. The history entry's state says what was drawn and unfolded: once that is drawn
// again, after Back or a reload, the browser itself returns to the same place.

const NO_FILTER = { level: "", rule: "", folder: "", reason: "", search: "" };
const PAGE_SIZE = 100;

const view = { filter: NO_FILTER, drawn: PAGE_SIZE, unfolded: new Set(), isTyped: false };

const activeFilters = () => Object.entries(view.filter).filter(([, value]) => value);
const viewState = () => ({ drawn: view.drawn, unfolded: [...view.unfolded] });
const saveView = () => history.replaceState(viewState(), "");

function loadView() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  view.filter = Object.fromEntries(
    Object.keys(NO_FILTER).map((key) => [key, parameters.get(key) ?? ""]));
  view.drawn = history.state?.drawn ?? PAGE_SIZE;
  view.unfolded = new Set(history.state?.unfolded);
  view.isTyped = false;
}

/** Makes a step that Back undoes. The letters of one search are one step. */
function changeView(changes, isTyped) {
  const isSameStep = isTyped && view.isTyped;
  Object.assign(view, { filter: { ...view.filter, ...changes }, drawn: PAGE_SIZE, isTyped });
  const address = `#${new URLSearchParams(activeFilters())}`;
  history[isSameStep ? "replaceState" : "pushState"](viewState(), "", address);
}

function setUnfolded(key, isUnfolded) {
  if (view.unfolded.has(key) !== isUnfolded) {
    view.unfolded[isUnfolded ? "add" : "delete"](key);
    saveView();
  }
}
