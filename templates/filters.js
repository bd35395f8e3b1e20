// The table of labels and the check boxes, which are made from the documents so that the report can be streamed.
"use strict";

const all = (root, selector) => Array.from(root.querySelectorAll(selector));
const make = (name, properties) => Object.assign(document.createElement(name), properties);
const byId = (id) => document.getElementById(id);

const [NOT_MENTIONED, IN_FAMILY] = ["not mentioned", "in the family"];
// The most rows in the table of labels, and the fewest that get a search box.
const [MAX_ROWS, FEW_ROWS] = [1000, 15];

// The kinds whose marks are off, whether documents without the others are hidden, and each label's chosen statuses.
// It is kept in the page's history entry, so that Back and a reload bring it back, and no label shows in an address.
const unfiltered = () => ({ off: new Set(), only: false, chosen: new Map() });
let state = history.state ?? unfiltered();

// Joins the parts of each long text, and the failure that may have cut one short.
function readDocuments() {
  const documents = [];
  for (const article of all(document, "main > article")) {
    const [failed, last] = [article.matches(".failure"), documents.at(-1)];
    if (!(last && (article.matches(".continues") || (failed && !last.ended)))) {
      documents.push({ articles: [], statuses: new Map(), failed: false, ended: failed });
    }
    const own = documents.at(-1);
    own.articles.push(article);
    own.failed ||= failed;
    own.ended ||= failed || article.matches(".ends");
    for (const { dataset } of all(article, ".answers li")) {
      own.statuses.set(dataset.label, "family" in dataset ? [dataset.answer, IN_FAMILY] : [dataset.answer]);
    }
  }
  return documents;
}

// For each label, how many documents have each status. One that failed has none.
function countLabels(documents) {
  const counts = new Map(all(byId("labels"), "option").map(({ value }) => [value, new Map()]));
  const analysed = documents.filter(({ failed }) => !failed);
  for (const [label, statuses] of analysed.flatMap(({ statuses }) => [...statuses])) {
    const own = counts.get(label) ?? counts.set(label, new Map()).get(label);
    for (const status of statuses) own.set(status, (own.get(status) ?? 0) + 1);
    own.set(NOT_MENTIONED, (own.get(NOT_MENTIONED) ?? analysed.length) - 1);
  }
  for (const own of counts.values()) if (!own.size) own.set(NOT_MENTIONED, analysed.length);
  return counts;
}

function setUpLabels(documents, update) {
  const [section, counts] = [byId("labels"), countLabels(documents)];
  const [search, more, body] = ["input", "p", "tbody"].map((name) => section.querySelector(name));
  const used = new Set(["affirmed", ...[...counts.values()].flatMap((own) => [...own.keys()])]);
  all(section, "th[data-answer]").forEach((heading) => used.has(heading.dataset.answer) || heading.remove());
  const statuses = all(section, "th[data-answer]").map((heading) => heading.dataset.answer);
  const drawRow = (label) => {
    const row = make("tr");
    row.append(make("th", { textContent: label, scope: "row", dir: "auto" }));
    for (const status of statuses) {
      const count = counts.get(label).get(status) ?? 0;
      const button = make("button", { textContent: count, disabled: !count, ariaLabel: `${label}, ${status}: ${count}` });
      Object.assign(button.dataset, { label, answer: status });
      row.insertCell().append(button);
    }
    return row;
  };
  const drawRows = () => {
    const labels = [...counts.keys()].filter((label) => label.toLowerCase().includes(search.value.toLowerCase()));
    body.replaceChildren(...labels.slice(0, MAX_ROWS).map(drawRow));
    more.textContent = `${labels.length - MAX_ROWS} more labels can be found by name.`;
    more.hidden = labels.length <= MAX_ROWS;
    showChoices();
  };
  search.addEventListener("input", drawRows);
  body.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    const { label, answer } = target.dataset;
    const chosen = state.chosen.get(label) ?? new Set();
    if (!chosen.delete(answer)) chosen.add(answer);
    if (chosen.size) state.chosen.set(label, chosen);
    else state.chosen.delete(label);
    update();
  });
  [section.hidden, search.hidden] = [!counts.size, counts.size < FEW_ROWS];
  drawRows();
  return counts;
}

function setUpBoxes(update) {
  const [form, kinds] = [byId("filters"), new Map()];
  for (const { dataset } of all(document, "tr[data-tag], tr[data-kind=affirmed]")) {
    kinds.set(dataset.kind, { name: dataset.tag ?? dataset.kind, count: (kinds.get(dataset.kind)?.count ?? 0) + 1 });
  }
  const addBox = (kind, textContent) => {
    const [label, name] = [make("label"), make("span", { textContent })];
    if (kind) name.dataset.kind = kind;
    label.append(make("input", { type: "checkbox", name: kind }), " ", name);
    form.append(label);
  };
  [...kinds].sort(([, one], [, other]) => other.count - one.count).forEach(([kind, { name }]) => addBox(kind, name));
  addBox("", "only documents with these");
  form.addEventListener("change", ({ target: { name, checked } }) => {
    if (!name) state.only = checked;
    else if (checked) state.off.delete(name);
    else state.off.add(name);
    update();
  });
}

function showChoices() {
  for (const box of byId("filters").elements) box.checked = box.name ? !state.off.has(box.name) : state.only;
  for (const button of all(byId("labels"), "button")) {
    button.ariaPressed = state.chosen.get(button.dataset.label)?.has(button.dataset.answer) ?? false;
  }
}

// Shows or hides the marks of an article, and gives whether any is of a kind that is on.
function showMarks(article) {
  let any = false;
  for (const mark of all(article, "span[data-kind], tr[data-kind]")) {
    const on = mark.dataset.kind.split(" ").some((kind) => !state.off.has(kind));
    // A target keeps its status whatever the filter, so that none passes for affirmed.
    if (mark.matches(".target")) mark.classList.toggle("chosen", state.chosen.has(mark.dataset.label));
    else if (!mark.matches(".badge")) mark.classList.toggle("off", !on);
    any ||= on;
  }
  return any;
}

// A document must have one of the chosen statuses of each label. One that failed might, so it always shows.
function showDocuments(documents) {
  let shown = 0;
  for (const { articles, statuses, failed } of documents) {
    const marked = articles.map(showMarks).includes(true);
    const has = ([label, chosen]) => (statuses.get(label) ?? [NOT_MENTIONED]).some((status) => chosen.has(status));
    const fits = failed || ((marked || !state.only) && [...state.chosen].every(has));
    articles.forEach((article) => (article.hidden = !fits));
    shown += fits;
  }
  const failures = documents.filter(({ failed }) => failed).length;
  byId("count").textContent = `Documents: ${shown} of ${documents.length}${failures ? `, ${failures} not analysed` : ""}`;
  byId("none").hidden = shown > 0 || !documents.length;
  byId("clear").disabled = !(state.only || state.off.size || state.chosen.size);
}

document.addEventListener("DOMContentLoaded", () => {
  const documents = readDocuments();
  const update = () => {
    showChoices();
    showDocuments(documents);
    history.replaceState(state, "");
  };
  setUpBoxes(update);
  const counts = setUpLabels(documents, update);
  // The file may have been written anew, with other labels, before a reload.
  for (const [label, chosen] of state.chosen) {
    if (![...chosen].every((status) => counts.get(label)?.get(status))) state.chosen.delete(label);
  }
  byId("clear").addEventListener("click", () => {
    state = unfiltered();
    update();
  });
  update();
});
