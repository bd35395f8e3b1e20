//! Resolves the sets of a rule.

use super::{Local, Lowering};
use crate::diagnostic::Problem;
use crate::dsl::ast::{self, Level, Name};
use crate::dsl::ir::{Basis, Context, Expr, Function, Lookup, part};
use crate::text::Flags;

const CONSTANTS: [&str; 9] = ["all", "nothing", "parsed", "carried", "target", "targets", "cues", "scopes", "asides"];
const SPECIAL_FUNCTIONS: [&str; 7] = ["longer", "is", "profile", "label", "labelled", "rank", "starts"];
/// The names that a pattern has from the start.
pub(crate) const CAPTURES: [&str; 4] = ["$anchor", "$hit", "$cue", "$target"];

/// The sets and functions that every pack has, beside the parts.
pub(crate) fn built_in_names<'a>() -> impl Iterator<Item = &'a str> {
    CONSTANTS
        .into_iter()
        .chain(SPECIAL_FUNCTIONS)
        .chain(Flags::NAMED.map(|flag| flag.0))
        .chain(Function::UNARY.map(|function| function.0))
        .chain(Level::CUTTING.map(Level::name))
}

impl<'a> Lowering<'a> {
    fn context(&mut self, context: Context) -> Expr {
        if !matches!(context, Context::Parsed | Context::Targets) {
            self.footprint.basis = Basis::Findings;
        }
        Expr::Context(context)
    }

    pub(super) fn part(&mut self, part: usize) -> Expr {
        self.footprint.parts |= 1 << part;
        self.footprint.basis = self.footprint.basis.max(if part <= part::CUE { Basis::Cue } else { Basis::Findings });
        self.rebound
            .iter()
            .rfind(|(bound, _)| *bound == part)
            .map_or(Expr::Part(part), |&(_, variable)| Expr::Variable(variable))
    }

    pub(super) fn expr(&mut self, expr: &'a ast::Expr) -> Expr {
        let all = |this: &mut Self, list: &'a [ast::Expr]| list.iter().map(|expr| this.expr(expr)).collect();
        let lower = |this: &mut Self| match expr {
            ast::Expr::Name(name) => this.name(name),
            ast::Expr::Capture(name) => this.capture(name),
            ast::Expr::Class(name) => this.class(name).map_or(Expr::Nothing, Expr::Class),
            ast::Expr::Form(form) => {
                this.weigh([form]);
                Expr::Class(this.classes.quote(&form.text, form.place))
            }
            ast::Expr::Number(_, place) => {
                this.report(Problem::new(*place, "a number is not a set of words").help("put a form in quotes"));
                Expr::Nothing
            }
            ast::Expr::Call(name, arguments) => this.call(name, arguments),
            ast::Expr::Walk(start, path) => {
                let start = start.as_ref().map_or(Expr::All, |start| this.expr(start));
                Expr::Walk(start.into(), this.path(path))
            }
            ast::Expr::Intersection(list) => Expr::Intersection(all(this, list)),
            ast::Expr::Else(list) => Expr::Else(all(this, list)),
            ast::Expr::Sum(terms) => Expr::Sum(terms.iter().map(|(added, term)| (*added, this.expr(term))).collect()),
            ast::Expr::If { value, condition, wanted } => {
                Expr::If { value: this.expr(value).into(), condition: this.expr(condition).into(), wanted: *wanted }
            }
        };
        self.within_limits(lower).unwrap_or(Expr::Nothing)
    }

    pub(super) fn local(&self, name: &str) -> Option<Local<'a>> {
        self.locals.iter().rfind(|(local, _)| *local == name).map(|&(_, local)| local)
    }

    /// What a pattern has found under a name with a `$`, or else the variable of that name.
    pub(super) fn captured(&self, name: &Name) -> Option<Local<'a>> {
        let is_named = |local: &str| local.trim_start_matches('$') == &name.text[1..];
        self.locals.iter().rfind(|(local, _)| is_named(local)).map(|&(_, local)| local)
    }

    fn read(&mut self, local: Local<'a>) -> Expr {
        match local {
            Local::Variable(variable) => Expr::Variable(variable),
            Local::Defined(name, definition) => self.share(name, definition),
        }
    }

    pub(super) fn capture(&mut self, name: &Name) -> Expr {
        match (self.captured(name), CAPTURES.iter().position(|&known| known == name.text)) {
            (Some(local), _) => self.read(local),
            (_, Some(part @ ..=part::CUE)) => self.part(part),
            (_, Some(_)) => self.target(),
            (None, None) => {
                let known = self.locals.iter().map(|&(local, _)| local).filter(|local| local.starts_with('$'));
                let problem = Problem::unknown(name.place, "name", &name.text, known.chain(CAPTURES));
                self.report(problem);
                Expr::Nothing
            }
        }
    }

    fn target(&mut self) -> Expr {
        self.footprint.basis = Basis::Findings;
        Expr::Target
    }

    fn name(&mut self, name: &'a Name) -> Expr {
        let text = name.text.as_str();
        if let Some(local) = self.local(text) {
            return self.read(local);
        }
        if let Some(part) = self.merged.parts.iter().position(|&part| part == text) {
            return self.part(part);
        }
        if let Some((_, flags)) = Flags::NAMED.into_iter().find(|(flag, _)| *flag == text) {
            return Expr::Flagged(flags);
        }
        // A kind that a later pack adds changes nothing for the rules that never knew of it.
        let known_kinds = || !u64::MAX.unbounded_shl(self.merged.layers[self.merged.layer(name.place)].kinds as u32);
        let context = match text {
            "all" => return Expr::All,
            "nothing" => return Expr::Nothing,
            "parsed" => Context::Parsed,
            "carried" => Context::Carried,
            "target" => return self.target(),
            "targets" => Context::Targets,
            "cues" => Context::Cues(known_kinds()),
            "scopes" => Context::Scopes(known_kinds()),
            "asides" if !self.is_defined(name) => return self.asides(name),
            _ => match self.definition(name) {
                Some(definition) => return self.share(name, definition),
                None => return self.unknown(name),
            },
        };
        self.context(context)
    }

    /// Whether the pack has taken a name of the sentence's structure for something of its own.
    fn is_defined(&self, name: &Name) -> bool {
        self.merged.definitions.visible(&name.text, self.merged.layer(name.place)).is_some()
    }

    fn call(&mut self, name: &'a Name, arguments: &'a [ast::Expr]) -> Expr {
        let text = name.text.as_str();
        self.weigh(arguments.iter().filter_map(|own| if let ast::Expr::Form(form) = own { Some(form) } else { None }));
        let unary = Function::UNARY.into_iter().find(|(function, _)| *function == text);
        let level = Level::named(text).filter(|_| !self.is_defined(name));
        let names: Option<Vec<&Name>> =
            arguments.iter().map(|word| if let ast::Expr::Name(name) = word { Some(name) } else { None }).collect();
        let forms: Option<Vec<String>> = arguments
            .iter()
            .map(|word| if let ast::Expr::Form(form) = word { Some(form.text.to_lowercase()) } else { None })
            .collect();
        let takes = match (text, arguments, names, forms) {
            (_, [set], ..) if let Some((_, function)) = unary => {
                if function == Function::Lookup(Lookup::Nearest) {
                    self.part(part::ANCHOR);
                }
                return Expr::Apply(function, self.expr(set).into());
            }
            (_, [set], ..) if let Some(level) = level => {
                let words = self.expr(set);
                return self.stretch(level, words, name);
            }
            ("starts", [ast::Expr::Name(own)], ..)
                if let Some(level) = Level::named(&own.text).filter(|_| !self.is_defined(name)) =>
            {
                return self.starts(level, own);
            }
            ("longer", [set, ast::Expr::Number(count, _)], ..) => {
                return Expr::Apply(Function::Lookup(Lookup::Longer(*count)), self.expr(set).into());
            }
            ("rank", [ast::Expr::Number(count, _), set], ..) => {
                self.footprint.basis = Basis::Findings;
                return Expr::Apply(Function::Lookup(Lookup::Rank(*count)), self.expr(set).into());
            }
            ("is", [ast::Expr::Name(kind)], ..) => {
                let kind = self.kind(kind);
                return self.context(Context::Is(kind));
            }
            ("cues" | "scopes", _, Some(kinds), _) => {
                let kinds = kinds.into_iter().fold(0, |mask, name| mask | 1 << self.kind(name));
                return self.context(if text == "cues" { Context::Cues(kinds) } else { Context::Scopes(kinds) });
            }
            ("label", _, _, Some(labels)) => return self.context(Context::Label(labels)),
            ("labelled", _, _, Some(labels)) => return self.context(Context::Labelled(labels)),
            ("profile", _, Some(profiles), _) => {
                let chosen = profiles.into_iter().filter(|name| self.profile(name)).count();
                return if chosen > 0 { Expr::All } else { Expr::Nothing };
            }
            _ if unary.is_some() || level.is_some() => "one set",
            ("starts", ..) if !self.is_defined(name) => "`phrase`, `list`, `clause` or `statement`",
            ("longer", ..) => "a set and a number",
            ("rank", ..) => "a number and a set",
            ("is", ..) => "one kind",
            ("cues" | "scopes", ..) => "kinds",
            ("label" | "labelled", ..) => "labels in quotes",
            ("profile", ..) => "profiles",
            _ => {
                let arguments = arguments.iter().map(|argument| self.argument(argument)).collect();
                return match self.definition(name) {
                    Some(definition) => self.inline_set((name, definition), arguments),
                    None => self.unknown(name),
                };
            }
        };
        self.report(
            Problem::new(name.place, format!("wrong arguments for `{text}`")).help(format!("it takes {takes}")),
        );
        Expr::Nothing
    }

    fn unknown(&mut self, name: &Name) -> Expr {
        let own = self.locals.iter().map(|local| local.0).chain(self.merged.parts.iter().copied());
        let known = own.chain(self.merged.definitions.names()).chain(built_in_names());
        self.report(Problem::unknown(name.place, "name", &name.text, known));
        Expr::Nothing
    }
}
