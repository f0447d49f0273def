// Text from documents only ever enters the page as text nodes, never as markup.

const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const number = new Intl.NumberFormat("en").format;
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
// Browsers do not wrap a line at a slash unless they are told that they may.
const wrappable = (text) => text.split(/(?<=\/)/).flatMap((part) => [part, element("wbr", "")]);
const labelled = (label, ...text) => element("p", "aside", element("b", "", label), " ", ...text);
