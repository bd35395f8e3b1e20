//! `negspec show`: a class, rule or definition, and where it comes from.

use std::io::{self, Write};

use super::Failure;
use super::options::PackOptions;
use crate::formats::printable;
use crate::workbench::{Catalogue, Sort};

const EXAMPLES: &str = "\
Examples:
  negspec show @denial --lang en
  negspec show @denial --lang en --forms
  negspec show clause_ahead --rules my-pack
  negspec show --list boundary --lang fr";

/// Prints a class, rule or definition, with each file that has a say in it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Its name. A class may be given with its @ or without
    #[arg(required_unless_present = "list")]
    name: Option<String>,
    /// Print every form of the class instead, one on each line
    #[arg(long, requires = "name")]
    forms: bool,
    /// The profile whose forms to print [default: default]
    #[arg(long, value_name = "NAME", requires = "forms")]
    profile: Option<String>,
    /// List the names instead: all, or those of one sort
    #[arg(long, value_name = "SORT", conflicts_with = "name")]
    list: Option<Option<Sort>>,
    #[command(flatten)]
    pack: PackOptions,
}

pub(super) fn run(Arguments { name, forms, profile, list, pack }: &Arguments) -> Result<(), Failure> {
    let catalogue = if pack.is_shared() { Catalogue::shared() } else { Catalogue::new(&pack.builder()) }?;
    let lines = match name {
        Some(name) if *forms => catalogue.forms(name, profile.as_deref())?,
        Some(name) => vec![catalogue.show(name)?.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n")],
        None => {
            let names =
                catalogue.names().into_iter().filter(|(sort, ..)| list.flatten().is_none_or(|own| own == *sort));
            names.map(|(sort, name, position)| format!("{:<10} {name:<32} {position}", sort.name())).collect()
        }
    };
    let mut out = io::stdout().lock();
    Ok(lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line.trim_end())))?)
}
