// Builds elements. Text only ever becomes text nodes, so nothing from a user's file is markup.

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes A function listens for the event of that name.
 * @param {Child[]} children
 * @returns {E}
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false) node.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (Array.isArray(child)) fill(node, {}, child);
    else if (child instanceof Node) node.append(child);
    else if (child || child === 0) node.append(String(child));
  }
  return node;
}

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[K]} */
const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(node: Element, ...children: Child[]) => void} */
const refill = (node, ...children) => {
  node.replaceChildren();
  fill(node, {}, children);
};

/** @type {(verdict: Verdict, text?: string) => HTMLElement} */
const badge = (verdict, text = verdict) => html("span", { class: `badge ${verdict}` }, text);

/** @type {(text: Child) => HTMLElement} */
const aside = (text) => html("p", { class: "aside" }, text);

/** @type {(id: string, title: string, ...children: Child[]) => HTMLElement} */
const chapter = (id, title, ...children) =>
  html("section", { id }, html("h2", {}, title), children);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(id: string, parent: string) => boolean} */
const isUnder = (id, parent) => id === parent || id.startsWith(`${parent}.`);
