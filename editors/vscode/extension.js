// Starts `negspec lsp`. The server knows which YAML files are a pack's, and says nothing of the others.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = async () => {
  const server = { command: workspace.getConfiguration("negspec").get("path"), args: ["lsp"] };
  const documentSelector = ["negspec", "yaml"].map((language) => ({ scheme: "file", language }));
  client = new LanguageClient("negspec", "negspec", server, { documentSelector });
  await client.start();
};

exports.deactivate = () => client?.stop();
