//! A small client of `negspec lsp`, for the tests and the benchmark.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use lsp_server::{Message, Notification, Request, ResponseError};
use serde_json::{Value, json};

/// Only so that a test that would wait for ever fails.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Client {
    pub server: Child,
    input: ChildStdin,
    messages: Receiver<Message>,
    root: PathBuf,
    count: i32,
    /// The version and the text of each open file, by URI.
    pub open: BTreeMap<String, (i32, String)>,
    /// The last diagnostics that were published for each URI.
    pub published: BTreeMap<String, Value>,
}

impl Client {
    /// Starts a server for the workspace in a folder, with its cache in `cache`.
    pub fn start(root: &Path, cache: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_negspec"));
        command.arg("lsp").env("XDG_CACHE_HOME", cache).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let (input, mut output) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| Message::read(&mut output).ok()?).try_for_each(|message| sender.send(message).ok())
        });
        let (root, open, published) = (root.canonicalize().unwrap(), BTreeMap::new(), BTreeMap::new());
        let mut client = Self { server, input, messages, root, count: 0, open, published };
        client.request("initialize", json!({"capabilities": {}, "rootUri": client.uri("")})).unwrap();
        client.notify("initialized", json!({}));
        client
    }

    /// That of a path in the workspace, or of an absolute one.
    pub fn uri(&self, name: &str) -> String {
        let path = self.root.join(name).to_str().unwrap().to_owned();
        let escaped = |byte: u8| match byte.is_ascii_alphanumeric() || b"/-._".contains(&byte) {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        format!("file://{}", path.bytes().map(escaped).collect::<String>())
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.to_owned(), params)).write(&mut self.input).unwrap();
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        self.count += 1;
        Message::from(Request::new(self.count.into(), method.to_owned(), params)).write(&mut self.input).unwrap();
        loop {
            if let Message::Response(response) = self.receive() {
                return response.response_result;
            }
        }
    }

    fn receive(&mut self) -> Message {
        let message = self.messages.recv_timeout(PATIENCE);
        let message = message.unwrap_or_else(|error| panic!("{error}, after {:#?}", self.published));
        if let Message::Notification(Notification { params, .. }) = &message {
            self.published.insert(params["uri"].as_str().unwrap().to_owned(), params.clone());
        }
        message
    }

    /// Opens a file with this text, or changes it to that. Nothing is saved.
    pub fn edit(&mut self, name: &str, text: &str) {
        let uri = self.uri(name);
        let version = self.open.get(&uri).map_or(1, |(version, _)| version + 1);
        self.open.insert(uri.clone(), (version, text.to_owned()));
        if version == 1 {
            let opened = json!({"uri": uri, "languageId": "negspec", "version": version, "text": text});
            self.notify("textDocument/didOpen", json!({"textDocument": opened}));
        } else {
            let change = json!({"textDocument": {"uri": uri, "version": version}, "contentChanges": [{"text": text}]});
            self.notify("textDocument/didChange", change);
        }
    }

    /// Waits for diagnostics of a file's present text that are as `wanted`. Each is `line:column-column message`.
    pub fn wait_for(&mut self, name: &str, wanted: impl Fn(&[String]) -> bool) -> Vec<String> {
        let uri = self.uri(name);
        let version = json!(self.open.get(&uri).map(|(version, _)| version));
        loop {
            if let Some(news) = self.published.get(&uri).filter(|news| news["version"] == version) {
                let shown = |own: &Value| format!("{} {}", span(&own["range"]), own["message"].as_str().unwrap());
                let shown: Vec<_> = news["diagnostics"].as_array().unwrap().iter().map(shown).collect();
                if wanted(&shown) {
                    return shown;
                }
            }
            self.receive();
        }
    }
}

/// A range on one line, as the protocol counts it.
pub fn span(range: &Value) -> String {
    format!("{}:{}-{}", range["start"]["line"], range["start"]["character"], range["end"]["character"])
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
