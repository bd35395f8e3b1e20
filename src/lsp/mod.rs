//! The language server: a pack's problems, names and tests, for any editor.
//!
//! Problems come from the loader, the compiler and the tests, on threads of their own. Names come from each file's
//! [`outline`], which needs no valid file.

mod board;
mod checker;
mod complete;
mod fix;
mod highlight;
mod hover;
mod index;
mod lines;
mod manual;
mod navigate;
mod outline;
mod schema;
mod server;
mod uri;
mod workspace;

pub(crate) use schema::Yaml;
pub(crate) use server::serve;
