//! Resolves the sets of a rule, inlining or sharing the definitions that they use.

use std::mem::take;

use super::{Footprint, Local, Lowering, MAX_DEPTH};
use crate::diagnostic::Problem;
use crate::dsl::ast::{self, Defined, Name};
use crate::dsl::ir::{Basis, Context, Expr, Function, Shared, part};
use crate::text::Flags;

const FLAGS: [(&str, Flags); 11] = [
    ("punct", Flags::PUNCT),
    ("number", Flags::NUMBER),
    ("capital", Flags::CAPITAL),
    ("upper", Flags::UPPER),
    ("accented", Flags::ACCENTED),
    ("ideograph", Flags::IDEOGRAPH),
    ("glued", Flags::GLUED),
    ("spaced", Flags::SPACED),
    ("line_start", Flags::LINE_START),
    ("heading", Flags::HEADING),
    ("bullet", Flags::BULLET),
];
const CONSTANTS: [&str; 8] = ["all", "nothing", "parsed", "carried", "target", "targets", "cues", "scopes"];
const SPECIAL_FUNCTIONS: [&str; 8] = ["longer", "is", "profile", "label", "labelled", "rank", "cues", "scopes"];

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

    fn local(&self, name: &str) -> Option<Local<'a>> {
        self.locals.iter().rfind(|(local, _)| *local == name).map(|&(_, local)| local)
    }

    fn name(&mut self, name: &'a Name) -> Expr {
        let text = name.text.as_str();
        match self.local(text) {
            Some(Local::Variable(variable)) => return Expr::Variable(variable),
            Some(Local::Defined(name)) => return self.share(name),
            None => {}
        }
        if let Some(part) = self.parts.iter().position(|&part| part == text) {
            return self.part(part);
        }
        if let Some((_, flags)) = FLAGS.into_iter().find(|(flag, _)| *flag == text) {
            return Expr::Flagged(flags);
        }
        let context = match text {
            "all" => return Expr::All,
            "nothing" => return Expr::Nothing,
            "parsed" => Context::Parsed,
            "carried" => Context::Carried,
            "target" => {
                self.footprint.basis = Basis::Findings;
                return Expr::Target;
            }
            "targets" => Context::Targets,
            "cues" => Context::Cues(u64::MAX),
            "scopes" => Context::Scopes(u64::MAX),
            _ => return self.share(name),
        };
        self.context(context)
    }

    /// A definition is lowered once, unless this rule has rebound a part that it reads.
    fn share(&mut self, name: &'a Name) -> Expr {
        let known = self.shared_by_name.get(name.text.as_str()).copied();
        let (index, own) = known.unwrap_or_else(|| {
            let outer = (take(&mut self.rebound), take(&mut self.footprint));
            let value = self.inline_set(name, Vec::new());
            let own = Footprint { depth: self.footprint.depth.saturating_sub(self.depth), ..self.footprint };
            (self.rebound, self.footprint) = outer;
            self.shared.push(Shared { value, uses: 0 });
            // An unknown name is reported wherever it stands.
            if self.definitions.contains_key(name.text.as_str()) {
                self.shared_by_name.insert(&name.text, (self.shared.len() - 1, own));
            }
            (self.shared.len() - 1, own)
        });
        if self.rebound.iter().any(|(part, _)| own.parts >> part & 1 == 1) || self.depth + own.depth > MAX_DEPTH {
            return self.inline_set(name, Vec::new());
        }
        let Footprint { basis, parts, depth } = self.footprint;
        self.footprint = Footprint {
            basis: basis.max(own.basis),
            parts: parts | own.parts,
            depth: depth.max(self.depth + own.depth),
        };
        self.shared[index].uses += 1;
        Expr::Shared(index, own.basis)
    }

    fn call(&mut self, name: &'a Name, arguments: &'a [ast::Expr]) -> Expr {
        let text = name.text.as_str();
        self.weigh(arguments.iter().filter_map(|own| if let ast::Expr::Form(form) = own { Some(form) } else { None }));
        let unary = Function::UNARY.into_iter().find(|(function, _)| *function == text);
        let names: Option<Vec<&Name>> =
            arguments.iter().map(|word| if let ast::Expr::Name(name) = word { Some(name) } else { None }).collect();
        let forms: Option<Vec<String>> = arguments
            .iter()
            .map(|word| if let ast::Expr::Form(form) = word { Some(form.text.to_lowercase()) } else { None })
            .collect();
        let takes = match (text, arguments, names, forms) {
            (_, [set], ..) if let Some((_, function)) = unary => return Expr::Apply(function, self.expr(set).into()),
            ("longer", [set, ast::Expr::Number(count, _)], ..) => {
                return Expr::Apply(Function::Longer(*count), self.expr(set).into());
            }
            ("rank", [ast::Expr::Number(count, _), set], ..) => {
                self.footprint.basis = Basis::Findings;
                return Expr::Apply(Function::Rank(*count), self.expr(set).into());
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
            _ if unary.is_some() => "one set",
            ("longer", ..) => "a set and a number",
            ("rank", ..) => "a number and a set",
            ("is", ..) => "one kind",
            ("cues" | "scopes", ..) => "kinds",
            ("label" | "labelled", ..) => "labels in quotes",
            ("profile", ..) => "profiles",
            _ => {
                let arguments = arguments.iter().map(|argument| self.argument(argument)).collect();
                return self.inline_set(name, arguments);
            }
        };
        self.report(
            Problem::new(name.place, format!("wrong arguments for `{text}`")).help(format!("it takes {takes}")),
        );
        Expr::Nothing
    }

    /// An argument's value and, if that is a shared definition, its name.
    fn argument(&mut self, argument: &'a ast::Expr) -> (Expr, Option<&'a Name>) {
        match (self.expr(argument), argument) {
            (value @ Expr::Shared(..), ast::Expr::Name(name)) => match self.local(&name.text) {
                Some(Local::Defined(name)) => (value, Some(name)),
                _ => (value, Some(name)),
            },
            (value, _) => (value, None),
        }
    }

    pub(super) fn inline_set(&mut self, name: &'a Name, arguments: Vec<(Expr, Option<&'a Name>)>) -> Expr {
        let problem = match self.definitions.get(name.text.as_str()).map(|definition| &definition.body) {
            Some(Defined::Set { parameters, body }) if parameters.len() == arguments.len() => {
                let (mut bound, mut locals) = (Vec::new(), Vec::new());
                for (parameter, (value, defined)) in parameters.iter().zip(arguments) {
                    let local = defined.map(Local::Defined).unwrap_or_else(|| {
                        let variable = self.variable();
                        bound.push((variable, value));
                        Local::Variable(variable)
                    });
                    locals.push((parameter.text.as_str(), local));
                }
                let body = self.inline(name, locals, |this| this.expr(body)).unwrap_or(Expr::Nothing);
                return if bound.is_empty() { body } else { Expr::Bind(bound, body.into()) };
            }
            Some(Defined::Set { parameters, .. }) => {
                let names: Vec<_> = parameters.iter().map(|name| name.text.as_str()).collect();
                Problem::new(name.place, format!("wrong number of arguments for `{}`", name.text))
                    .help(format!("it takes ({})", names.join(", ")))
            }
            Some(Defined::Path(_)) => Problem::new(name.place, format!("`{}` is a path, not a set", name.text))
                .help(format!("say where it starts, as in `anchor {0}`, or test `[has {0}]`", name.text)),
            None => {
                let built_in = CONSTANTS
                    .into_iter()
                    .chain(SPECIAL_FUNCTIONS)
                    .chain(FLAGS.map(|flag| flag.0))
                    .chain(Function::UNARY.map(|function| function.0));
                let own = self
                    .locals
                    .iter()
                    .map(|local| local.0)
                    .chain(self.parts.iter().chain(self.definitions.keys()).copied());
                Problem::unknown(name.place, "name", &name.text, own.chain(built_in))
            }
        };
        self.report(problem);
        Expr::Nothing
    }
}
