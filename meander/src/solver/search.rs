//! A SAT solver by conflict-driven clause learning (CDCL), made to mend instead of building.
//!
//! Every variable always has a value, which it keeps when the search backs up (phase saving), and
//! only a broken clause calls for a decision. So a new clause costs only what it disturbs. What a
//! textbook calls assigned is pinned here: the value may not flip until the search backs up.

use super::{cost, Unsolved};
use std::collections::HashSet;
use std::mem;
use std::ops::Not;

/// A variable or its negation: twice the variable's number, plus 1 if negated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Literal(u32);

impl Literal {
    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn negated_if(self, negate: bool) -> Literal {
        Literal(self.0 ^ u32::from(negate))
    }

    fn is_negated(self) -> bool {
        self.0 % 2 == 1
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Literal;
    fn not(self) -> Literal {
        self.negated_if(true)
    }
}

/// A range of `Search::occurrences`.
#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    end: u32,
}

impl Clause {
    fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    fn cost(self) -> usize {
        cost::CLAUSE + self.len() / cost::LITERALS_PER_STEP
    }
}

/// One literal of one clause. The occurrences of a literal form a linked list, latest first.
#[derive(Clone, Copy)]
struct Occurrence {
    literal: Literal,
    clause: Clause,
    earlier: u32,
}

/// Past the end of `Search::occurrences`.
const END_OF_LIST: u32 = u32::MAX;

/// A literal that must hold, and the clause that forced it, unless it is a decision.
#[derive(Clone, Copy)]
struct Pin {
    literal: Literal,
    reason: Option<Clause>,
}

/// The level of a variable that is not pinned.
const OPEN: u32 = u32::MAX;

#[derive(Default)]
pub struct Search {
    values: Vec<bool>,
    /// For each variable, its decision level: how many decisions stood when it was pinned.
    levels: Vec<u32>,
    occurrences: Vec<Occurrence>,
    /// For each literal, its latest occurrence.
    latest: Vec<u32>,
    /// The pins, oldest first.
    trail: Vec<Pin>,
    /// Where each decision is in the trail.
    decisions: Vec<usize>,
    /// How many pins have been followed up.
    propagated: usize,
    /// Every clause that may be broken.
    suspects: Vec<Clause>,
    flipped: Vec<usize>,
    /// Steps: so far, at which the present attempt ends, and at which the last one does.
    spent: usize,
    deadline: usize,
    budget: usize,
}

impl Search {
    pub fn new(budget: usize) -> Search {
        Search { deadline: budget, budget, ..Search::default() }
    }

    /// A literal that does not hold at first.
    pub fn new_variable(&mut self) -> Literal {
        let literal = Literal(self.latest.len() as u32);
        self.values.push(false);
        self.levels.push(OPEN);
        self.latest.extend([END_OF_LIST; 2]);
        literal
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.values[literal.variable()] != literal.is_negated()
    }

    /// Whether its variable may still flip.
    pub fn is_open(&self, literal: Literal) -> bool {
        self.levels[literal.variable()] == OPEN
    }

    /// The variables that have flipped since the last call.
    pub fn take_flipped(&mut self) -> Vec<usize> {
        self.flipped.sort_unstable();
        self.flipped.dedup();
        mem::take(&mut self.flipped)
    }

    /// Counts steps, and gives up if they are more than the attempt may take.
    pub fn spend(&mut self, steps: usize) -> Result<(), Unsolved> {
        self.spent = self.spent.saturating_add(steps);
        self.check_deadline()
    }

    fn check_deadline(&self) -> Result<(), Unsolved> {
        if self.spent > self.deadline {
            return Err(Unsolved::GaveUp);
        }
        Ok(())
    }

    /// Ends the present attempt after this many more steps, or with the budget.
    pub fn allow(&mut self, steps: usize) {
        self.deadline = self.budget.min(self.spent.saturating_add(steps));
    }

    /// Drops the decisions and the deadline of an attempt that gave up, and each clause without a
    /// variable that is worth keeping. What was pinned for good stays so. `mend` must follow.
    pub fn restart(&mut self, worth_keeping: impl Fn(usize) -> bool) {
        self.back_up_to(0);
        self.deadline = self.budget;
        for clause in self.take_clauses(worth_keeping) {
            let kept = self.store(&clause);
            self.suspects.push(kept);
        }
    }

    /// Drops every clause, and returns those with a variable that is worth keeping.
    pub(super) fn take_clauses(
        &mut self,
        worth_keeping: impl Fn(usize) -> bool,
    ) -> Vec<Vec<Literal>> {
        self.suspects.clear();
        self.latest.fill(END_OF_LIST);
        let old = mem::take(&mut self.occurrences);
        let mut rest = &old[..];
        let mut kept = Vec::new();
        while let Some(first) = rest.first() {
            let (clause, later) = rest.split_at(first.clause.len());
            let literals = clause.iter().map(|occurrence| occurrence.literal);
            if literals.clone().any(|literal| worth_keeping(literal.variable())) {
                kept.push(literals.collect());
            }
            rest = later;
        }
        kept
    }

    /// Adds a clause, whose literals are tried in order, and makes all clauses hold.
    pub fn require(&mut self, literals: &[Literal]) -> Result<(), Unsolved> {
        let clause = self.store(literals);
        if !self.can_hold(clause) {
            return Err(Unsolved::Impossible);
        }
        self.suspects.push(clause);
        self.mend()
    }

    /// Makes a literal hold for now, which may break clauses. Its variable must be open.
    pub fn suggest(&mut self, literal: Literal) {
        if self.holds(literal) {
            return;
        }
        self.values[literal.variable()] ^= true;
        self.flipped.push(literal.variable());
        let mut next = self.latest[(!literal).index()];
        while let Some(occurrence) = self.occurrences.get(next as usize) {
            self.suspects.push(occurrence.clause);
            next = occurrence.earlier;
        }
    }

    /// Makes all clauses hold. It gives up only between two moves, so that a restart can go on.
    pub fn mend(&mut self) -> Result<(), Unsolved> {
        loop {
            while let Some(conflict) = self.propagate() {
                self.learn(conflict)?;
            }
            self.check_deadline()?;
            let Some(suspect) = self.suspects.pop() else { break };
            self.spent += suspect.cost();
            if !self.literals(suspect).any(|literal| self.holds(literal)) {
                self.decide(suspect);
            }
        }
        self.back_up_to(0);
        Ok(())
    }

    fn store(&mut self, literals: &[Literal]) -> Clause {
        let start = self.occurrences.len() as u32;
        let clause = Clause { start, end: start + literals.len() as u32 };
        for (place, &literal) in (start..).zip(literals) {
            let earlier = mem::replace(&mut self.latest[literal.index()], place);
            self.occurrences.push(Occurrence { literal, clause, earlier });
        }
        clause
    }

    fn literals(&self, clause: Clause) -> impl Iterator<Item = Literal> + '_ {
        let occurrences = &self.occurrences[clause.start as usize..clause.end as usize];
        occurrences.iter().map(|occurrence| occurrence.literal)
    }

    fn level(&self, literal: Literal) -> usize {
        self.levels[literal.variable()] as usize
    }

    fn decide(&mut self, broken: Clause) {
        let choice = self.literals(broken).find(|&literal| self.is_open(literal));
        self.decisions.push(self.trail.len());
        self.pin(choice.expect("propagation leaves no conflict"), None);
    }

    fn pin(&mut self, literal: Literal, reason: Option<Clause>) {
        self.suggest(literal);
        self.levels[literal.variable()] = self.decisions.len() as u32;
        self.trail.push(Pin { literal, reason });
    }

    /// Keeps the first `level` decisions. Variables that come loose keep their values.
    fn back_up_to(&mut self, level: usize) {
        let Some(&kept) = self.decisions.get(level) else { return };
        self.decisions.truncate(level);
        for pin in self.trail.drain(kept..) {
            self.levels[pin.literal.variable()] = OPEN;
        }
        self.propagated = kept;
    }

    /// Whether the pins leave the clause a literal. If they leave only one, pins it.
    fn can_hold(&mut self, clause: Clause) -> bool {
        let first_two = {
            let is_left = |&literal: &Literal| self.is_open(literal) || self.holds(literal);
            let mut left = self.literals(clause).filter(is_left);
            (left.next(), left.next())
        };
        match first_two {
            (None, _) => return false,
            (Some(only), None) if self.is_open(only) => self.pin(only, Some(clause)),
            _ => {}
        }
        true
    }

    /// Unit propagation: follows up the pins, as far as a conflict, a clause that cannot hold.
    fn propagate(&mut self) -> Option<Clause> {
        while let Some(pin) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let mut next = self.latest[(!pin.literal).index()];
            while let Some(&occurrence) = self.occurrences.get(next as usize) {
                self.spent += occurrence.clause.cost();
                if !self.can_hold(occurrence.clause) {
                    return Some(occurrence.clause);
                }
                next = occurrence.earlier;
            }
        }
        None
    }

    /// Learns a clause from a conflict, and backjumps to where it pins the first UIP the other way.
    fn learn(&mut self, conflict: Clause) -> Result<(), Unsolved> {
        if self.decisions.is_empty() {
            return Err(Unsolved::Impossible);
        }
        let (uip, mut learnt) = self.first_uip(conflict);
        let level = learnt.iter().map(|&literal| self.level(literal)).max();
        self.back_up_to(level.unwrap_or(0));
        learnt.push(!uip);
        let clause = self.store(&learnt);
        self.pin(!uip, Some(clause));
        Ok(())
    }

    /// Replaces a conflict's literals by their reasons, latest first, until only one stems from the
    /// latest decision. Returns that pin, the first unique implication point, and the other literals.
    fn first_uip(&mut self, conflict: Clause) -> (Literal, Vec<Literal>) {
        let mut seen = HashSet::new();
        let mut earlier = Vec::new();
        let mut unresolved = 0;
        let mut pins = self.trail.iter().rev();
        let mut clause = conflict;
        loop {
            self.spent += cost::RESOLVE * clause.len();
            for literal in self.literals(clause) {
                if !seen.insert(literal.variable()) {
                    continue;
                }
                match self.level(literal) {
                    0 => {} // It is false for good.
                    level if level == self.decisions.len() => unresolved += 1,
                    _ => earlier.push(literal),
                }
            }
            let pin = pins.find(|pin| seen.contains(&pin.literal.variable()));
            let pin = pin.expect("an unresolved literal has a pin");
            unresolved -= 1;
            match pin.reason {
                Some(reason) if unresolved > 0 => clause = reason,
                _ => return (pin.literal, earlier),
            }
        }
    }
}
