"use strict";

// Appended to a report by test_html_report.py. It acts as a reader does, and leaves what it saw
// as the page's only content.

const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
const facetOf = (id) => Object.fromEntries([...document.querySelectorAll(`#${id} button`)].map(
  (button) => [button.dataset.value, button.querySelector(".count").textContent]));
const look = () => ({
  matches: texts("#matches")[0],
  rules: facetOf("rule"),
  folders: facetOf("folder"),
  paths: texts("section h3"),
  messages: texts("article .message"),
  excerpts: texts("article code"),
  marks: texts("article mark"),
  tags: [...new Set([...document.querySelectorAll("#report *")].map((e) => e.localName))],
  address: location.hash,
});
const press = (selector) => {
  document.querySelector(selector).click();
  return look();
};
const type = (words) => {
  const box = document.getElementById("search");
  box.value = words;
  box.dispatchEvent(new Event("input"));
  return look();
};

const seen = {
  opened: look(),
  more: press("#more"),
  byRule: press('#rule [data-value="dead-link"]'),
  byRuleAndFolder: press('#folder [data-value="part3/"]'),
  cleared: press("#clear"),
  searched: type("PART7 gone-77.html"),
  awkward: type("links.html"),
  injected: "injected" in window,
  requests: performance.getEntriesByType("resource").length,
};
document.documentElement.textContent = `seen:${encodeURIComponent(JSON.stringify(seen))}:end`;
