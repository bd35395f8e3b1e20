//! Resolves the names in one rule's statements and sets, inlining the definitions that they use.

use std::mem::take;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ast::{self, Defined, Definition, Name, Phase, Subject};
use super::compile::Table;
use super::ir::{Basis, Context, Demand, Effects, Expr, Function, Rule, Shared, Statement, Variable, part};
use crate::analysis::{Kind, intern};
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem};
use crate::layout::Reach;
use crate::lexicon::{ClassId, Classes, KindId};
use crate::text::{Flags, Regexes};

/// The most operations in one rule, and in one pack, once definitions and counted repeats are written out.
const MAX_RULE_SIZE: usize = 10_000;
const MAX_PACK_SIZE: usize = 2_000_000;
/// How deep operations may nest, definitions included.
const MAX_DEPTH: usize = 120;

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

/// What a lowered set reads, and how deep it nests.
#[derive(Clone, Copy, Default)]
struct Footprint {
    basis: Basis,
    /// A bit mask over parts.
    parts: u32,
    depth: usize,
}

pub(super) struct Lowering<'a> {
    pub classes: Classes<'a>,
    pub(super) definitions: &'a Table<'a, &'a Definition>,
    parts: &'a [&'a str],
    kinds: &'a [Kind],
    profiles: &'a [&'a str],
    lineage: &'a [&'a str],
    problems: Vec<Problem>,
    pub(super) regexes: Regexes,
    used: FxHashSet<&'a str>,
    /// The definitions being inlined.
    open: Vec<&'a str>,
    /// The rule's variables so far, or the parameters of the definition being inlined.
    locals: Vec<(&'a str, Variable)>,
    /// The parts that the rule has bound so far.
    rebound: Vec<(usize, Variable)>,
    /// The rule being lowered.
    rule: Place,
    variables: usize,
    shared: Vec<Shared>,
    shared_by_name: FxHashMap<&'a str, (usize, Footprint)>,
    /// That of the shared definition being lowered.
    footprint: Footprint,
    size: usize,
    size_before_rule: usize,
    depth: usize,
}

impl<'a> Lowering<'a> {
    pub fn new(
        classes: Classes<'a>,
        definitions: &'a Table<'a, &'a Definition>,
        parts: &'a [&'a str],
        kinds: &'a [Kind],
        (profiles, lineage): (&'a [&'a str], &'a [&'a str]),
        problems: Vec<Problem>,
    ) -> Self {
        Self {
            classes,
            definitions,
            parts,
            kinds,
            profiles,
            lineage,
            problems,
            regexes: Regexes::default(),
            used: FxHashSet::default(),
            open: Vec::new(),
            locals: Vec::new(),
            rebound: Vec::new(),
            rule: Place::default(),
            variables: 0,
            shared: Vec::new(),
            shared_by_name: FxHashMap::default(),
            footprint: Footprint::default(),
            size: 0,
            size_before_rule: 0,
            depth: 0,
        }
    }

    /// Checks the definitions that no rule used, and gives the classes, the shared sets, the number of
    /// variables and all problems.
    pub fn finish(mut self) -> (Classes<'a>, Vec<Shared>, usize, Vec<Problem>) {
        for definition in self.definitions.values() {
            if !self.used.contains(definition.name.text.as_str()) {
                self.start(definition.name.place);
                match &definition.body {
                    Defined::Path(_) => drop(self.named_path(&definition.name)),
                    Defined::Set { parameters, .. } => {
                        self.inline_set(&definition.name, parameters.iter().map(|_| Expr::All).collect());
                    }
                }
            }
        }
        (self.classes, self.shared, self.variables, self.problems)
    }

    pub fn report(&mut self, problem: Problem) {
        if !self.has_given_up() && !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.problems.len() >= MAX_PROBLEMS
    }

    pub fn class(&mut self, name: &Name) -> Option<ClassId> {
        if self.has_given_up() {
            return None;
        }
        self.classes.find(&name.text, name.place).map_err(|problem| self.report(problem)).ok()
    }

    fn kind(&mut self, name: &Name) -> KindId {
        self.kinds.iter().position(|kind| kind.name() == name.text).unwrap_or_else(|| {
            let problem = Problem::unknown(name.place, "kind", &name.text, self.kinds.iter().map(|kind| kind.name()));
            let is_class = self.classes.find(&name.text, name.place).is_ok();
            self.report(if is_class {
                problem.help(format!("did you mean the class `@{}`?", name.text))
            } else {
                problem
            });
            0
        })
    }

    fn profile(&mut self, name: &Name) -> bool {
        if !self.profiles.contains(&name.text.as_str()) {
            self.report(Problem::unknown(name.place, "profile", &name.text, self.profiles.iter().copied()));
        }
        self.lineage.contains(&name.text.as_str())
    }

    fn variable(&mut self) -> Variable {
        self.variables += 1;
        self.variables - 1
    }

    fn start(&mut self, rule: Place) {
        (self.rule, self.size_before_rule) = (rule, self.size);
        self.locals.clear();
        self.rebound.clear();
    }

    /// Counts the names that an operation keeps a copy of, since it may be written out many times.
    pub(super) fn weigh<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>) {
        const BYTES_OF_OPERATION: usize = 128;
        self.size +=
            names.into_iter().map(|name| size_of::<String>() + name.text.len()).sum::<usize>() / BYTES_OF_OPERATION;
    }

    /// Lowers one more operation with `lower`, unless that would pass a limit.
    pub(super) fn within_limits<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.has_given_up() {
            return None;
        }
        let limits = [
            (self.size - self.size_before_rule, MAX_RULE_SIZE, "operations in a rule"),
            (self.size, MAX_PACK_SIZE, "operations in a pack"),
            (self.depth, MAX_DEPTH, "levels of nesting"),
        ];
        if let Some((_, limit, what)) = limits.into_iter().find(|(count, limit, _)| count >= limit) {
            let message = format!("with its definitions written out, this passes the limit of {limit} {what}");
            self.report(Problem::new(self.rule, message).help("bind what repeats once, with `let`"));
            return None;
        }
        self.size += 1;
        self.depth += 1;
        self.footprint.depth = self.footprint.depth.max(self.depth);
        let lowered = lower(self);
        self.depth -= 1;
        Some(lowered)
    }

    /// Lowers a definition's body, which sees its `parameters` and the parts, but no variables.
    pub(super) fn inline<T>(
        &mut self,
        name: &'a Name,
        parameters: Vec<(&'a str, Variable)>,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if let Some(first) = self.open.iter().position(|&open| open == name.text) {
            let circle = format!("{} -> {}", self.open[first..].join(" -> "), name.text);
            let problem = Problem::new(name.place, format!("`{}` is defined by itself: {circle}", name.text));
            self.report(problem.help("repeat a path with `*` or `+`"));
            return None;
        }
        self.used.insert(&name.text);
        self.open.push(&name.text);
        let locals = std::mem::replace(&mut self.locals, parameters);
        let lowered = lower(self);
        self.locals = locals;
        self.open.pop();
        Some(lowered)
    }

    pub fn rule(&mut self, rule: &'a ast::Rule) -> Rule {
        self.start(rule.name.place);
        for name in rule.only.iter().chain(&rule.except).chain(&rule.extends) {
            self.profile(name);
        }
        let kinds = if rule.on.is_empty() { u64::MAX } else { 0 };
        let mut lowered = Rule {
            name: intern(&rule.name.text),
            classes: Vec::new(),
            kinds,
            statements: Vec::new(),
            effects: Effects::default(),
        };
        for subject in &rule.on {
            match subject {
                Subject::Class(name) => lowered.classes.extend(self.class(name)),
                Subject::Name(name) if name.text == "any" => lowered.kinds = u64::MAX,
                Subject::Name(name) => lowered.kinds |= 1 << self.kind(name),
            }
        }
        for (statement, place) in &rule.statements {
            self.check_phase(statement, rule.phase, *place);
            self.statement(statement, *place, &mut lowered);
        }
        // What a target rule binds is its own: it does not change the finding.
        if rule.phase != Phase::Target {
            lowered.effects.parts = self.rebound.clone();
        }
        lowered.effects.rejects |= rule.phase == Phase::Veto;
        lowered
    }

    fn check_phase(&mut self, statement: &ast::Statement, phase: Phase, place: Place) {
        use Phase::{Cue, Profile, Scope, Target};
        use ast::Statement::*;
        let allowed: &[Phase] = match statement {
            Let { .. } | Guard { .. } => return,
            Join(_) | Absorb(_) => &[Cue, Scope],
            Kind(_) => &[Cue, Scope, Profile, Target],
            Drop => &[Cue, Scope, Profile],
            Reach(_) => &[Scope],
            Cancel(_) | Ignore => &[Target],
            Disable(_) => &[Profile],
        };
        if !allowed.contains(&phase) {
            let names: Vec<_> = allowed.iter().map(|phase| format!("`{}`", phase.name())).collect();
            let problem = Problem::new(place, format!("this statement cannot stand in a `{}` rule", phase.name()));
            self.report(problem.help(format!("it belongs in {}", names.join(" or "))));
        }
    }

    fn statement(&mut self, statement: &'a ast::Statement, place: Place, rule: &mut Rule) {
        let mut evaluate = |this: &mut Self, value: Expr, demand: Demand| {
            let variable = this.variable();
            rule.statements.push(Statement { value, variable, demand, place });
            variable
        };
        match statement {
            ast::Statement::Let { name, value, required } => {
                let value = self.expr(value);
                let variable = evaluate(self, value, if *required { Demand::NonEmpty } else { Demand::Nothing });
                match self.parts.iter().position(|&part| part == name.text) {
                    Some(part) => self.rebound.push((part, variable)),
                    None => self.locals.push((&name.text, variable)),
                }
            }
            ast::Statement::Guard { condition, wanted } => {
                let condition = self.expr(condition);
                evaluate(self, condition, if *wanted { Demand::NonEmpty } else { Demand::Empty });
            }
            ast::Statement::Join(words) | ast::Statement::Absorb(words) => {
                let words = self.expr(words);
                let variable = evaluate(self, words, Demand::Nothing);
                if matches!(statement, ast::Statement::Join(_)) {
                    let cue = Expr::Sum(vec![(true, self.part(part::CUE)), (true, Expr::Variable(variable))]);
                    let cue = evaluate(self, cue, Demand::Nothing);
                    self.rebound.push((part::CUE, cue));
                }
                rule.effects.absorbed.push(variable);
            }
            ast::Statement::Kind(name) => rule.effects.kind = Some(self.kind(name)),
            ast::Statement::Cancel(name) => rule.effects.cancelled |= 1 << self.kind(name),
            ast::Statement::Reach(name) => match Reach::NAMES.into_iter().find(|(known, _)| *known == name.text) {
                Some((_, reach)) => rule.effects.reach = Some(reach),
                None => {
                    self.report(Problem::unknown(name.place, "reach", &name.text, Reach::NAMES.map(|(known, _)| known)))
                }
            },
            ast::Statement::Drop | ast::Statement::Ignore => rule.effects.rejects = true,
            ast::Statement::Disable(_) => {}
        }
    }

    fn context(&mut self, context: Context) -> Expr {
        if !matches!(context, Context::Parsed | Context::Targets) {
            self.footprint.basis = Basis::Findings;
        }
        Expr::Context(context)
    }

    fn part(&mut self, part: usize) -> Expr {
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

    fn name(&mut self, name: &'a Name) -> Expr {
        let text = name.text.as_str();
        if let Some(&(_, variable)) = self.locals.iter().rfind(|(local, _)| *local == text) {
            return Expr::Variable(variable);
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
                let arguments = arguments.iter().map(|argument| self.expr(argument)).collect();
                return self.inline_set(name, arguments);
            }
        };
        self.report(
            Problem::new(name.place, format!("wrong arguments for `{text}`")).help(format!("it takes {takes}")),
        );
        Expr::Nothing
    }

    fn inline_set(&mut self, name: &'a Name, arguments: Vec<Expr>) -> Expr {
        let problem = match self.definitions.get(name.text.as_str()).map(|definition| &definition.body) {
            Some(Defined::Set { parameters, body }) if parameters.len() == arguments.len() => {
                let bound: Vec<_> = arguments.into_iter().map(|argument| (self.variable(), argument)).collect();
                let parameters = parameters.iter().zip(&bound).map(|(name, (own, _))| (name.text.as_str(), *own));
                let body = self.inline(name, parameters.collect(), |this| this.expr(body)).unwrap_or(Expr::Nothing);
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
