//! Checks a rule's statements, and works out what the rule does once they hold.

use rustc_hash::FxHashMap;

use super::pattern::Purpose;
use super::{Local, Lowering};
use crate::diagnostic::{Place, Problem};
use crate::dsl::ast::{self, Mark, Name, Phase, Subject};
use crate::dsl::ir::{Basis, Demand, Expr, Path, Rule, Statement, Variable, part};
use crate::dsl::merge::Versions;
use crate::dsl::visit::Visit;
use crate::kind::intern;
use crate::layout::Reach;

pub(super) type Written<'a> = &'a (ast::Statement, Place);

impl Rule {
    /// Adds a statement that binds `variable`.
    pub(super) fn evaluate(&mut self, variable: Variable, value: Expr, demand: Demand, place: Place) -> Variable {
        self.statements.push(Statement { value, variable, demand, place, capture: None });
        variable
    }
}

impl<'a> Lowering<'a> {
    /// A rule and its phase. One that starts from a pattern also has a seed.
    pub fn rule(&mut self, versions: &Versions<'a, ast::Rule>) -> impl Iterator<Item = (Phase, Rule)> + use<> {
        let (rule, on, statements) = (versions.latest(), versions.subjects(), versions.statements());
        let mut lowered = Rule { name: intern(&rule.name.text), ..Rule::default() };
        let seed = (on.is_empty() && rule.phase == Phase::Cue).then(|| {
            lowered.classes.push(self.classes.unlisted(&rule.name.text));
            (Phase::Seed, self.seed(rule, lowered.clone(), &statements))
        });
        self.start(rule.name.place);
        for name in rule.only.iter().chain(&rule.except).chain(&rule.extends) {
            self.profile(name);
        }
        match (rule.phase, on) {
            (Phase::Boundary, [_, ..]) => self.report(
                Problem::new(rule.name.place, "a boundary is about the whole sentence, and not `on` a cue")
                    .help("name the class in a pattern, as in `words $mark:@comma`"),
            ),
            (Phase::Profile, []) => lowered.kinds = u64::MAX,
            (Phase::Cue | Phase::Boundary | Phase::Probe, _) | (_, [_, ..]) => {}
            _ => self.report(
                Problem::new(rule.name.place, "this rule does not say what it is about")
                    .help("add `on` and a class or a kind after its name"),
            ),
        }
        for subject in on {
            match subject {
                Subject::Class(name) => lowered.classes.extend(self.class(name)),
                Subject::Name(name) if name.text == "any" => lowered.kinds = u64::MAX,
                Subject::Name(name) => lowered.kinds |= 1 << self.kind(name),
            }
        }
        let purpose = match rule.phase {
            Phase::Boundary => Purpose::Sentence,
            Phase::Probe => Purpose::Search,
            _ => Purpose::Cue,
        };
        if rule.phase == Phase::Boundary {
            self.stage = versions.in_use().find_map(ast::Rule::mark).map(Mark::level);
        }
        self.statements(&statements, (Some(rule.phase), purpose), None, &mut lowered);
        if rule.phase == Phase::Boundary {
            self.check_boundary(&rule.name, &statements);
        }
        let saying = statements.iter().position(|(statement, _)| matches!(statement, ast::Statement::Say(..)));
        if rule.phase == Phase::Detail && saying.is_none_or(|at| at + 1 < statements.len()) {
            let problem = Problem::new(rule.name.place, "a detail rule ends with its one `say`");
            self.report(problem.help("such as `say allergy`, `say probable` or `say relatives in cue`"));
        }
        // What a rule about a target binds is its own: it does not change the finding.
        if !matches!(rule.phase, Phase::Target | Phase::Detail | Phase::Probe) {
            lowered.effects.parts = self.rebound.clone();
        }
        (lowered.reads, lowered.basis) = (lowered.reads | self.footprint.parts, self.footprint.basis);
        lowered.effects.rejects |= rule.phase == Phase::Veto;
        seed.into_iter().chain([(rule.phase, lowered)])
    }

    /// The rule's first pattern with `$cue` free, as a rule whose last statement gives the words of that name.
    fn seed(&mut self, rule: &ast::Rule, mut seed: Rule, statements: &[Written<'a>]) -> Rule {
        self.start(rule.name.place);
        match statements.first() {
            Some((first @ ast::Statement::Pattern(pattern), place))
                if first.names().iter().any(|name| name.text == "$cue") =>
            {
                self.pattern(pattern, *place, Purpose::Seed, &|name| name == "$cue", &mut seed);
            }
            _ => self.report(
                Problem::new(rule.name.place, "this rule does not say which words are its cue")
                    .help("add `on` and a class, or start with a pattern that names `$cue`"),
            ),
        }
        seed
    }

    fn check_boundary(&mut self, name: &Name, statements: &[Written]) {
        let mark = statements.iter().position(|(statement, _)| matches!(statement, ast::Statement::Mark(..)));
        if mark.is_none_or(|at| at + 1 < statements.len()) {
            let problem = Problem::new(name.place, "a boundary rule ends with the one statement that marks its words");
            self.report(problem.help("such as `clause starts at $subject` or `set aside $words`"));
        } else if self.footprint.basis > Basis::Window {
            let problem = Problem::new(name.place, "a boundary rule cannot read a cue, a finding or a target");
            self.report(problem.help("the structure is found once for all cues; name their classes instead"));
        }
    }

    /// Lowers the statements of a rule in a phase, or else those of a definition, whose `value` then reads their names.
    pub(super) fn statements(
        &mut self,
        statements: &[Written<'a>],
        (phase, purpose): (Option<Phase>, Purpose),
        value: Option<&'a ast::Expr>,
        rule: &mut Rule,
    ) {
        let reads = statements.iter().map(|(statement, _)| statement.names()).chain(value.map(Visit::names));
        let last_reads: FxHashMap<&str, usize> =
            reads.enumerate().flat_map(|(at, names)| names.into_iter().map(move |name| (&*name.text, at))).collect();
        for (at, (statement, place)) in statements.iter().copied().enumerate() {
            let is_read_later = |name: &str| last_reads.get(name).is_some_and(|&last| last > at);
            if self.within_limits(|_| ()).is_none() {
                break;
            }
            self.check_phase(statement, phase, *place);
            match statement {
                ast::Statement::Pattern(pattern) => self.pattern(pattern, *place, purpose, &is_read_later, rule),
                ast::Statement::Let { name, value, required } => {
                    let (value, demand) =
                        (self.expr(value), if *required { Demand::NonEmpty } else { Demand::Nothing });
                    let variable = rule.evaluate(self.variable(), value, demand, *place);
                    let is_read = is_read_later(&name.text) || is_read_later(&format!("${}", name.text));
                    self.bind(name, (variable, *required), phase, is_read);
                }
                _ => self.statement(statement, *place, rule),
            }
        }
    }

    fn bind(&mut self, name: &'a Name, (variable, required): (Variable, bool), phase: Option<Phase>, is_read: bool) {
        let parts = &self.merged.parts;
        match parts.iter().position(|&part| part == name.text) {
            Some(part) if phase.is_some_and(|phase| phase != Phase::Boundary) => self.rebound.push((part, variable)),
            _ => {
                self.locals.push((&name.text, Local::Variable(variable)));
                if !is_read {
                    let close = crate::diagnostic::suggest(&name.text, parts.iter().copied());
                    let help = match close.ends_with('?') {
                        true => &close,
                        // It is a condition with a name.
                        false if required => return,
                        false => "read it, or delete it",
                    };
                    self.warn(Problem::new(name.place, format!("`{}` is never read", name.text)).help(help));
                }
            }
        }
    }

    fn check_phase(&mut self, statement: &ast::Statement, phase: Option<Phase>, place: Place) {
        use Phase::{Boundary, Cue, Detail, Profile, Scope, Target};
        use ast::Statement::*;
        let allowed: &[Phase] = match statement {
            Let { .. } | Guard { .. } | Pattern(_) => return,
            Join(_) | Absorb(_) => &[Cue, Scope],
            Kind(_) => &[Cue, Scope, Profile, Target],
            Drop => &[Cue, Scope, Profile],
            Reach(_) => &[Scope],
            Cancel(_) | Ignore => &[Target],
            Disable(_) => &[Profile],
            Mark(..) => &[Boundary],
            Say(..) => &[Detail],
            AsBefore => {
                let problem = Problem::new(place, "there is nothing here for `as before` to stand for");
                return self.report(problem.help("it stands once in a rule that starts with `override`"));
            }
        };
        if !phase.is_some_and(|phase| allowed.contains(&phase)) {
            let names: Vec<_> = allowed.iter().map(|phase| format!("`{}`", phase.name())).collect();
            let sort = phase.map_or("definition".to_owned(), |phase| format!("`{}` rule", phase.name()));
            let problem = Problem::new(place, format!("this statement cannot stand in a {sort}"));
            self.report(problem.help(format!("it belongs in {}", names.join(" or "))));
        }
    }

    fn statement(&mut self, statement: &'a ast::Statement, place: Place, rule: &mut Rule) {
        let mut evaluate = |this: &mut Self, value, demand| rule.evaluate(this.variable(), value, demand, place);
        match statement {
            ast::Statement::Guard { condition, wanted } => {
                let condition = self.expr(condition);
                evaluate(self, condition, if *wanted { Demand::NonEmpty } else { Demand::Empty });
            }
            ast::Statement::Mark(mark, words) => {
                let words = self.expr(words);
                // A stretch of several words is one boundary.
                let [own, after] = [self.variable(), self.variable()];
                let edges = match mark {
                    Mark::Starts(_) => Expr::Variable(own).minus(Expr::Variable(after)),
                    Mark::Ends(_) => self.cuts_after(Expr::Variable(own), Expr::Variable(after)),
                    Mark::Continues(_) | Mark::Aside => Expr::Variable(own),
                };
                let bound = vec![(own, words), (after, Expr::Variable(own).walk(Path::Next))];
                evaluate(self, Expr::Bind(bound, edges.into()), Demand::NonEmpty);
            }
            ast::Statement::Join(words) | ast::Statement::Absorb(words) => {
                let words = self.expr(words);
                let variable = evaluate(self, words, Demand::Nothing);
                if matches!(statement, ast::Statement::Join(_)) {
                    let cue = Expr::union([self.part(part::CUE), Expr::Variable(variable)]);
                    let cue = evaluate(self, cue, Demand::Nothing);
                    self.rebound.push((part::CUE, cue));
                }
                rule.effects.absorbed.push(variable);
            }
            ast::Statement::Say(saying, words) => {
                if let Some(words) = words {
                    let words = self.expr(words);
                    evaluate(self, words, Demand::Nothing);
                }
                rule.effects.saying = Some(*saying);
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
            _ => {}
        }
    }
}
