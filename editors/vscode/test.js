// Tests the grammar with VS Code's own tokeniser, and the schemas with a validator, on the built-in packs.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");

const Ajv = require("ajv");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");
const yaml = require("yaml");

const root = path.join(__dirname, "../..");
const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
const inside = (folder) => fs.readdirSync(path.join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`);
const files = (pattern) => ["languages", "lexicons", "examples"].flatMap(inside).filter((file) => pattern.test(file));

const grammar = new textmate.Registry({
  onigLib: oniguruma.loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"))).then(() => oniguruma),
  loadGrammar: async () => require("./negspec.tmLanguage.json"),
}).loadGrammar("source.negspec");

/** Each token with its innermost scope, and how many scopes are open at the end. */
async function tokenise(text) {
  const tokens = [];
  let state = textmate.INITIAL;
  for (const line of text.split("\n")) {
    const result = (await grammar).tokenizeLine(line, state);
    tokens.push(...result.tokens.map((token) => [line.slice(token.startIndex, token.endIndex), token.scopes.at(-1)]));
    state = result.ruleStack;
  }
  return { tokens, open: state.depth - 1 };
}

test("each sort of word has its scope", async () => {
  const { tokens } = await tokenise(`## Doubt.
override cue doubt on @exclusion {
  match $verb:[VERB and /a#b/] >{obj, nmod:的} $what
  let core = tree($what) | "half-typed
  test "né # no comment" both { negated "né" }
}`);
  const scopes = Object.fromEntries(tokens);
  const expected = {
    "## Doubt.": "comment.line.documentation",
    cue: "storage.type",
    doubt: "entity.name.function",
    "@exclusion": "entity.name.type.class",
    match: "keyword.control",
    $verb: "variable.other.capture",
    VERB: "constant.other.tag",
    "/a#b/": "string.regexp",
    "nmod:的": "entity.other.attribute-name.relation",
    core: "variable.other",
    tree: "support.function",
    "né # no comment": "string.quoted.double",
    negated: "support.constant.expectation",
  };
  for (const [word, scope] of Object.entries(expected)) assert.equal(scopes[word], `${scope}.negspec`, word);
});

test("the grammar has every keyword of the language", () => {
  const words = read("grammars/rules.pest").replace(/\/\/.*/g, "").match(/(?<=")[a-z]{2,}(?=")/g);
  const known = new Set(read("editors/vscode/negspec.tmLanguage.json").replaceAll("\\\\b", " ").match(/[a-z]+/g));
  assert.deepEqual(words.filter((word) => !known.has(word)), []);
});

test("in the built-in rules, each item is named and nothing is left open", async () => {
  for (const file of files(/\.rules$/)) {
    const { tokens, open } = await tokenise(read(file));
    const items = read(file).match(/^(?!part |disable |test )[a-z]/gm) ?? [];
    const names = tokens.filter(([, scope]) => scope === "entity.name.function.negspec");
    assert.deepEqual([file, names.length, open], [file, items.length, 0]);
  }
});

for (const [name, pattern, ...wrong] of [
  ["manifest", /\/pack\.yaml$/, "extends: en", "{format: 2, overlap: first}"],
  ["lexicon", /^lexicons\/(ud|en|es|fr|zh|ar)\.(?!markers)|lexicon\.yaml$/, "a: {froms: [b]}", "a: [b]"],
  ["suite", /\/tests\/.*\.yaml$/, "{format: 1, mode: none}", "{format: 1, tests: [{txet: a}]}"],
]) {
  test(`the schema takes every built-in ${name}, and refuses a wrong one`, () => {
    const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read(`editors/schemas/${name}.json`)));
    assert.notEqual(files(pattern).length, 0);
    for (const file of files(pattern)) assert.ok(validate(yaml.parse(read(file))), `${file}: ${JSON.stringify(validate.errors)}`);
    for (const text of wrong) assert.ok(!validate(yaml.parse(text)), text);
  });
}
