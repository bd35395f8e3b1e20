// Filters, hovering and trees. Users' text is only ever set as text, never as markup.
"use strict";

const all = (root, selector) => Array.from(root.querySelectorAll(selector));

function addFilter(text, kind, checked) {
  const label = document.createElement("label");
  const box = Object.assign(document.createElement("input"), { type: "checkbox", checked, name: kind ?? "" });
  const name = Object.assign(document.createElement("span"), { textContent: text });
  if (kind) name.dataset.kind = kind;
  label.append(box, " ", name);
  document.getElementById("filters").append(label);
  return box;
}

function setUpFilters() {
  const counts = new Map();
  for (const row of all(document, "tr[data-kind]")) {
    for (const kind of row.dataset.kind.split(" ").filter(Boolean)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const kinds = [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one));
  const boxes = kinds.map((kind) => addFilter(kind, kind, true));
  const onlyMatches = addFilter("only documents with these", null, false);
  const articles = all(document, "article");
  const count = () => {
    const shown = articles.filter((article) => !article.hidden).length;
    document.getElementById("count").textContent = `Documents: ${shown} of ${articles.length}`;
  };
  document.getElementById("filters").addEventListener("change", () => {
    const chosen = new Set(boxes.filter((box) => box.checked).map((box) => box.name));
    for (const article of articles) {
      let matches = article.classList.contains("failure");
      for (const mark of all(article, "[data-kind]:not([data-kind=''])")) {
        const on = mark.dataset.kind.split(" ").some((kind) => chosen.has(kind));
        // A target keeps its status whatever the filter, so that none passes for affirmed.
        if (!mark.matches(".target, .badge")) mark.classList.toggle("off", !on);
        matches ||= on;
      }
      article.hidden = onlyMatches.checked && !matches;
    }
    count();
  });
  count();
}

// Lights up the cue and all the scope of the finding under the pointer.
let lit = [];
document.addEventListener("mouseover", ({ target }) => {
  lit.forEach((mark) => mark.classList.remove("lit"));
  const mark = target.closest("[data-finding]:not(.off)");
  lit = mark ? all(mark.closest("article"), `[data-finding="${mark.dataset.finding}"]`) : [];
  lit.forEach((mark) => mark.classList.add("lit"));
});

function draw(parent, name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// Draws an arc from each head to its dependent, above the arcs that it spans.
function drawTree(holder, words, rightToLeft) {
  const [STEP, GAP] = [20, 18];
  const svg = draw(holder, "svg", { role: "img", "aria-label": "Dependency tree" });
  const forms = words.map(([form]) => draw(svg, "text", {}, form));
  let width = GAP;
  const edges = forms.map((form) => [width, (width += Math.max(form.getComputedTextLength(), 40) + GAP)]);
  const middles = edges.map(([from, to]) => (rightToLeft ? width - (from + to - GAP) / 2 : (from + to - GAP) / 2));
  const arcs = words.flatMap(([, , head, relation], word) =>
    head === null ? [] : [{ head, word, relation, first: Math.min(head, word), last: Math.max(head, word) }],
  );
  arcs.sort((one, other) => one.last - one.first - (other.last - other.first));
  const heights = words.map(() => 0);
  for (const arc of arcs) {
    arc.height = 1 + Math.max(...heights.slice(arc.first, arc.last));
    heights.fill(arc.height, arc.first, arc.last);
  }
  const base = (Math.max(...heights) + 1) * STEP;
  svg.setAttribute("width", width);
  svg.setAttribute("height", base + 44);
  words.forEach(([, tag], word) => {
    forms[word].setAttribute("x", middles[word]);
    forms[word].setAttribute("y", base + 18);
    draw(svg, "text", { class: "tag", x: middles[word], y: base + 35 }, tag);
  });
  for (const { head, word, height, relation } of arcs) {
    const to = middles[word];
    const from = middles[head] + Math.sign(to - middles[head]) * 6;
    const top = base - height * STEP;
    draw(svg, "path", { d: `M${from},${base} V${top} H${to} V${base} l-3,-6 m6,0 l-3,6` });
    draw(svg, "text", { class: "relation", x: (from + to) / 2, y: top + 3 }, relation);
  }
}

document.addEventListener("click", ({ target: button }) => {
  if (!button.matches("button.tree")) return;
  const open = button.getAttribute("aria-expanded") === "true";
  button.setAttribute("aria-expanded", !open);
  if (open) return button.nextElementSibling.remove();
  const holder = Object.assign(document.createElement("div"), { className: "drawing" });
  button.after(holder);
  drawTree(holder, JSON.parse(button.dataset.words), getComputedStyle(button).direction === "rtl");
});

document.addEventListener("DOMContentLoaded", setUpFilters);
