// Hovering, tags and trees. Users' text is only ever set as text, never as markup.

// Lights up the cue and all the scope of the finding under the pointer.
let lit = [];
document.addEventListener("mouseover", ({ target }) => {
  lit.forEach((mark) => mark.classList.remove("lit"));
  const mark = target.closest("[data-finding]:not(.off)");
  lit = mark ? all(mark.closest("article"), `[data-finding="${mark.dataset.finding}"]`) : [];
  lit.forEach((mark) => mark.classList.add("lit"));
});

// Moves back each tag that would run over the end of its line. A text is measured when it is first shown or resized.
const tagFitter = new ResizeObserver((texts) => {
  const overhangs = texts.flatMap(({ target: text }) => {
    const [line, rightToLeft] = [text.getBoundingClientRect(), getComputedStyle(text).direction === "rtl"];
    return all(text, ".cue[data-tag]").map((cue) => {
      const start = cue.getClientRects()[0] ?? line;
      const room = rightToLeft ? start.right - line.left : line.right - start.left;
      return [cue, (parseFloat(getComputedStyle(cue, "::before").width) || 0) - room];
    });
  });
  for (const [cue, overhang] of overhangs) cue.style.setProperty("--shift", overhang > 0 ? `${-overhang}px` : null);
});
document.addEventListener("DOMContentLoaded", () => all(document, ".text").forEach((text) => tagFitter.observe(text)));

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
  const groups = words.map(([, , , , cue, target]) => {
    const roles = [cue && "in-cue", target && "in-target"].filter(Boolean).join(" ");
    return draw(svg, "g", roles ? { class: roles, "data-kind": cue ?? target } : {});
  });
  const forms = words.map(([form], word) => draw(groups[word], "text", {}, form));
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
    if (groups[word].dataset.kind) {
      const width = forms[word].getComputedTextLength() + 8;
      groups[word].prepend(draw(svg, "rect", { x: middles[word] - width / 2, y: base + 2, width, height: 22 }));
    }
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
