-- Drives `negspec lsp` from Neovim, set up by the lines in docs/editors.md. From the repository, with negspec on the PATH:
--   nvim --clean --headless -l editors/neovim/test.lua

local PATIENCE = 120000

local function same(found, expected)
  assert(vim.deep_equal(found, expected), ("expected %s, found %s"):format(vim.inspect(expected), vim.inspect(found)))
end

local function wait(what, holds)
  assert(vim.wait(PATIENCE, holds, 20), ("no %s; the diagnostics are %s"):format(what, vim.inspect(vim.diagnostic.get())))
end

local function line(number)
  return vim.fn.getline(number)
end

--- Waits for a diagnostic of this buffer, and gives its line and the text that it marks.
local function marked(words)
  local found
  wait(words, function()
    found = vim.iter(vim.diagnostic.get(0)):find(function(own) return own.message:find(words, 1, true) end)
    return found ~= nil
  end)
  return { found.lnum + 1, line(found.lnum + 1):sub(found.col + 1, found.end_col) }
end

--- Puts the cursor on the last character of these words.
local function go_to(words)
  vim.cmd("normal! gg")
  assert(vim.fn.search("\\V" .. words, "ce") > 0, words)
end

local function hover()
  local client = vim.lsp.get_clients({ bufnr = 0 })[1]
  local position = vim.lsp.util.make_position_params(0, client.offset_encoding)
  return client:request_sync("textDocument/hover", position, PATIENCE).result.contents.value
end

local function holds(text, words)
  assert(text:find(words, 1, true), ("no %q in %s"):format(words, text))
end

local page = table.concat(vim.fn.readfile("docs/editors.md"), "\n")
assert(load(page:match("```lua\n(.-)```")))()
vim.cmd("filetype plugin on")
vim.o.swapfile = false

local pack = vim.fn.tempname() .. "/clínica 科"
vim.env.XDG_CACHE_HOME = vim.fn.tempname()
vim.fn.mkdir(pack, "p")
vim.fn.writefile({ "format: 2", "extends: es" }, pack .. "/pack.yaml")
vim.fn.writefile({ "jamais: {kind: negation, forms: [jamásito]}", "otro: {forms: [ñu], include: [jamais]}" }, pack .. "/lexicon.yaml")
-- Before each name stand characters of two, three and four bytes. The last is two UTF-16 code units.
vim.fn.writefile({
  'define raro = "é没😀" | @jamai | @otro',
  'test "😀 Jamásito tuvo fiebre." { affirmed "fiebre" }',
}, pack .. "/main.rules")

vim.cmd.edit(vim.fn.fnameescape(pack .. "/main.rules"))
local rules = vim.api.nvim_get_current_buf()
same(vim.bo.filetype, "negspec")
same(marked("unknown class"), { 1, "@jamai" })

-- Completion replaces the half-typed name, and the mended file goes on to its tests. Nothing is saved.
go_to("@jamai")
local client = vim.lsp.get_clients({ bufnr = 0 })[1]
local position = vim.lsp.util.make_position_params(0, client.offset_encoding)
position.position.character = position.position.character + 1
local items = client:request_sync("textDocument/completion", position, PATIENCE).result
local item = vim.iter(items):find(function(own) return own.label == "@jamais" end)
vim.lsp.util.apply_text_edits({ item.textEdit }, rules, client.offset_encoding)
same(line(1), 'define raro = "é没😀" | @jamais | @otro')
same(marked("this test fails"), { 2, '"😀 Jamásito tuvo fiebre."' })

go_to("fiebre")
holds(hover(), 'target "fiebre": negated')
holds(hover(), "tree:")
go_to("@jamais")
holds(hover(), "jamásito")

vim.lsp.buf.references()
wait("references", function() return #vim.fn.getqflist() > 0 end)
local references = vim.iter(vim.fn.getqflist()):map(function(own) return own.text:sub(own.col, own.end_col - 1) end)
same(references:totable(), { "jamais", "jamais", "@jamais" })
vim.cmd("cclose")

vim.lsp.buf.definition()
wait("jump to the lexicon", function() return vim.fn.expand("%:t") == "lexicon.yaml" end)
same(vim.api.nvim_win_get_cursor(0), { 1, 0 })
vim.fn.setline(2, "otro: {forms: [ñu, 😀], kind: negacion}")
same(marked("unknown kind"), { 2, "negacion" })
go_to("negacion")
vim.lsp.buf.code_action({ apply = true })
wait("quick fix", function() return line(2) == "otro: {forms: [ñu, 😀], kind: negation}" end)
vim.cmd("edit!")

vim.api.nvim_set_current_buf(rules)
vim.fn.setline(1, { 'define raro="é没😀"|@otro|clause(cue)|joints', 'test "Jamásito tuvo fiebre." {negated "fiebre"}' })
vim.lsp.buf.format({ timeout_ms = PATIENCE })
same(line(1), 'define raro = "é没😀" | @otro | clause(cue) | joints')
wait("end of the problems", function() return #vim.diagnostic.get() == 0 end)
wait("colour of a class", function()
  local token = (vim.lsp.semantic_tokens.get_at_pos(rules, 0, line(1):find("@") - 1) or {})[1]
  return token ~= nil and token.type == "type" and line(1):sub(token.start_col + 1, token.end_col) == "@otro"
end)

go_to("joints")
vim.lsp.buf.definition({ on_list = function(list)
  vim.fn.setqflist({}, " ", list)
  vim.cmd.cfirst()
end })
wait("jump into the built-in rules", function() return vim.api.nvim_get_current_buf() ~= rules end)
holds(vim.fn.expand("%:p"), "/languages/ud/")
same(vim.fn.expand("<cword>"), "joints")
same(vim.fn.getfperm(vim.fn.expand("%")):find("w"), nil)

print("Neovim drove the server\n")
