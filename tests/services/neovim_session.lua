-- What a user does in test_lsp_neovim.py. An error makes Neovim exit with 1.
local patience = 120000

local function await_diagnostics(count)
  assert(vim.wait(patience, function() return #vim.diagnostic.get(0) == count end, 20))
  return vim.diagnostic.get(0)
end

local function session()
  local seen = await_diagnostics(1)[1]
  assert(seen.severity == vim.diagnostic.severity.ERROR, vim.inspect(seen))
  assert(vim.fn.getline(1):sub(seen.col + 1, seen.end_col) == "guide.md#instal", vim.inspect(seen))

  vim.ui.select = function(items, _, choose) choose(items[1]) end
  vim.api.nvim_win_set_cursor(0, { 1, seen.col })
  vim.lsp.buf.code_action()
  await_diagnostics(0)

  -- Neovim leaves this request to its file managers, which do the same.
  local old, new = vim.fn.getcwd() .. "/guide.md", vim.fn.getcwd() .. "/setup/steps.md"
  local files = { { oldUri = vim.uri_from_fname(old), newUri = vim.uri_from_fname(new) } }
  local answers = vim.lsp.buf_request_sync(0, "workspace/willRenameFiles", { files = files }, patience)
  for _, answer in pairs(answers) do
    vim.lsp.util.apply_workspace_edit(answer.result, "utf-16")
  end
  await_diagnostics(1)
  vim.fn.mkdir("setup")
  assert(os.rename(old, new))
  vim.cmd("write")
  await_diagnostics(0)
end

local passed, problem = pcall(session)
io.stderr:write(problem or "")
vim.cmd(passed and "qall!" or "cquit")
