//! The protocol: what the server can do, and which function answers each message.

use std::panic::{AssertUnwindSafe, catch_unwind};

use gen_lsp_types::{self as lsp, Notification as _, Request as _, Uri};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};

use super::checker::Checker;
use super::index::Question;
use super::lines::{self, Lines};
use super::schema::Yaml;
use super::workspace::{Format, Workspace};
use super::{complete, fix, highlight, hover, navigate, uri};
use crate::Error;

/// Serves the editor on standard input and output, until it asks the server to exit.
pub(crate) fn serve() -> Result<(), Box<dyn std::error::Error>> {
    let (connection, threads) = Connection::stdio();
    let (id, client) = connection.initialize_start()?;
    let about = json!({"name": "negspec", "version": env!("CARGO_PKG_VERSION")});
    connection.initialize_finish(id, json!({"capabilities": capabilities(), "serverInfo": about}))?;
    if client["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true {
        connection.sender.send(watch_files().into())?;
    }
    let sender = connection.sender.clone();
    let method = lsp::PublishDiagnosticsNotification::METHOD;
    let checker = Checker::start(move |news| _ = sender.send(Notification::new(method.into(), news).into()))?;
    let mut server = Server { workspace: Workspace::default(), checker };
    let folders = client["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
    let roots = folders.chain([&client["rootUri"]]).filter_map(|root| uri::path(&root.as_str()?.into()));
    server.workspace.roots = indexmap::IndexSet::<_>::from_iter(roots).into_iter().collect();

    let mut server = Some(server);
    for message in &connection.receiver {
        let response = match (message, &mut server) {
            (Message::Request(request), Some(_)) if request.method == lsp::ShutdownRequest::METHOD.as_str() => {
                server = None;
                Response::new_ok(request.id, ())
            }
            (Message::Request(request), Some(server)) => server.respond(request),
            (Message::Request(request), None) => {
                Response::new_err(request.id, ErrorCode::InvalidRequest as i32, "the server has shut down".to_owned())
            }
            (Message::Notification(notification), Some(server)) => {
                server.notice(notification);
                continue;
            }
            _ => continue,
        };
        connection.sender.send(response.into())?;
    }
    let was_shut_down = server.is_none();
    drop((server, connection));
    threads.join()?;
    if was_shut_down { Ok(()) } else { Err("the editor left without shutting the server down".into()) }
}

fn capabilities() -> Value {
    json!({
        "textDocumentSync": {"openClose": true, "change": lsp::TextDocumentSyncKind::Full, "save": true},
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "completionProvider": {"triggerCharacters": ["@", "$", ">", "<"]},
        "codeActionProvider": {"codeActionKinds": ["quickfix"]},
        "documentFormattingProvider": true,
        "documentSymbolProvider": true,
        "semanticTokensProvider": {"full": true, "legend": {"tokenTypes": highlight::TYPES, "tokenModifiers": []}},
        "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
    })
}

/// Asks to hear of the changes that other programs make.
fn watch_files() -> Request {
    let registration = json!({
        "id": "files",
        "method": lsp::DidChangeWatchedFilesNotification::METHOD,
        "registerOptions": {"watchers": [{"globPattern": "**/*.{rules,yaml,yml,model}"}]},
    });
    Request::new(0.into(), lsp::RegistrationRequest::METHOD.into(), json!({"registrations": [registration]}))
}

struct Server {
    workspace: Workspace,
    checker: Checker,
}

type Answer = Result<Value, (ErrorCode, String)>;

impl Server {
    fn respond(&self, Request { id, method, params }: Request) -> Response {
        let failed = |_| Err((ErrorCode::InternalError, "negspec failed; please report that as a bug".to_owned()));
        match catch_unwind(AssertUnwindSafe(|| self.answer(&method, &params))).unwrap_or_else(failed) {
            Ok(result) => Response::new_ok(id, result),
            Err((code, message)) => Response::new_err(id, code as i32, message),
        }
    }

    fn answer(&self, method: &str, params: &Value) -> Answer {
        use lsp::LspRequestMethod::*;
        let with_declarations = params["context"]["includeDeclaration"] == true;
        match method.into() {
            TextDocumentHover => self.ask(params, |question| Ok(hover::hover(question))),
            TextDocumentDefinition => self.ask(params, navigate::definitions),
            TextDocumentReferences => self.ask(params, |question| navigate::references(question, with_declarations)),
            TextDocumentCompletion => self.ask(params, |question| Ok(complete::complete(question))),
            TextDocumentCodeAction => {
                self.ask(params, |question| Ok(fix::fixes(question, &params["context"]["diagnostics"])))
            }
            TextDocumentDocumentSymbol => self.ask(params, |question| Ok(highlight::symbols(question))),
            TextDocumentSemanticTokensFull => self.ask(params, |question| Ok(highlight::tokens(question))),
            TextDocumentFormatting => self.ask(params, |question| Ok(format(question))),
            _ => Err((ErrorCode::MethodNotFound, format!("negspec does not answer `{method}`"))),
        }
    }

    /// Answers a request about a document and perhaps a position. One that is no pack's has no answer.
    fn ask<T: serde::Serialize>(&self, params: &Value, answer: impl Fn(&Question) -> Result<T, Error>) -> Answer {
        #[derive(serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct About {
            text_document: lsp::TextDocumentIdentifier,
            #[serde(default)]
            position: lsp::Position,
        }
        let about: About =
            serde_json::from_value(params.clone()).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
        let question = Question::new(&self.workspace, &about.text_document.uri, about.position);
        let answer = question.as_ref().map(answer).transpose();
        Ok(json!(answer.map_err(|error| (ErrorCode::RequestFailed, error.to_string()))?))
    }

    /// A notification has no answer, so one that is malformed or unknown is passed over.
    fn notice(&mut self, Notification { method, params }: Notification) -> Option<()> {
        use lsp::LspNotificationMethod::*;
        let workspace = &mut self.workspace;
        match method.as_str().into() {
            TextDocumentDidOpen => {
                let opened = read::<lsp::DidOpenTextDocumentNotification>(params)?.text_document;
                workspace.open(opened.uri.clone(), opened.version, &opened.text);
                return self.edit(&opened.uri, opened.version, &opened.text);
            }
            TextDocumentDidChange => {
                let mut change = read::<lsp::DidChangeTextDocumentNotification>(params)?;
                let lsp::TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument(whole) =
                    change.content_changes.pop()?
                else {
                    return None;
                };
                let changed = change.text_document;
                return self.edit(&changed.text_document_identifier.uri, changed.version, &whole.text);
            }
            TextDocumentDidClose => {
                workspace.close(&read::<lsp::DidCloseTextDocumentNotification>(params)?.text_document.uri)?.format?;
            }
            TextDocumentDidSave | WorkspaceDidChangeWatchedFiles => workspace.forget_packs(),
            WorkspaceDidChangeWorkspaceFolders => {
                let event = read::<lsp::DidChangeWorkspaceFoldersNotification>(params)?.event;
                let paths = |folders: &[lsp::WorkspaceFolder]| -> Vec<_> {
                    folders.iter().filter_map(|folder| uri::path(&folder.uri)).collect()
                };
                workspace.roots.retain(|root| !paths(&event.removed).contains(root));
                workspace.roots.extend(paths(&event.added));
                workspace.forget_packs();
            }
            _ => return None,
        }
        workspace.place_documents();
        self.checker.check(workspace, None);
        Some(())
    }

    fn edit(&mut self, uri: &Uri, version: i32, text: &str) -> Option<()> {
        let workspace = &mut self.workspace;
        let document = workspace.documents.get_mut(&uri.0)?;
        document.version = version;
        let old = workspace.unsaved.0.insert(document.file.clone(), text.into())?;
        if document.format? == Format::Yaml(Yaml::Manifest) {
            workspace.place_documents();
        }
        self.checker.check(workspace, Some((&workspace.documents[&uri.0], &old)));
        Some(())
    }
}

fn read<N: lsp::Notification>(params: Value) -> Option<N::Params> {
    serde_json::from_value(params).ok()
}

/// A file with a syntax error is left as it is: the error is shown already.
fn format(Question { text, format, .. }: &Question) -> Option<Vec<lsp::TextEdit>> {
    let tidy = (*format == Format::Rules).then(|| crate::workbench::format("", text))?.ok()?;
    let [old, new] = lines::changed(text, &tidy);
    let edit = lsp::TextEdit { range: Lines::new(text).range(&old), new_text: tidy[new].to_owned() };
    Some(Vec::from_iter((*text != tidy).then_some(edit)))
}
