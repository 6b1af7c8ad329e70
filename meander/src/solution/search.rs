//! A clause-learning search that mends instead of building: every variable always has a value,
//! and only a broken clause calls for a decision. So a new clause costs only what it disturbs.

use super::Unsolved;
use std::collections::HashSet;
use std::{mem, ops::Not};

/// A variable or its negation: twice the variable's number, plus 1 if negated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Literal(u32);

impl Literal {
    pub fn variable(self) -> usize {
        self.0 as usize / 2
    }

    pub fn negated_if(self, negate: bool) -> Literal {
        Literal(self.0 ^ negate as u32)
    }
}

impl Not for Literal {
    type Output = Literal;
    fn not(self) -> Literal {
        self.negated_if(true)
    }
}

/// Where a clause starts and ends in `Search::entries`.
type Clause = (u32, u32);

/// One literal of one clause, and that literal's entry in an earlier clause.
#[derive(Clone, Copy)]
struct Entry {
    literal: Literal,
    clause: Clause,
    earlier: u32,
}

/// A literal that must hold until the search backs up, and the clause that forced it.
#[derive(Clone, Copy)]
struct Pin {
    literal: Literal,
    reason: Option<Clause>,
}

/// No entry, or no depth.
const NONE: u32 = u32::MAX;

#[derive(Default)]
pub struct Search {
    values: Vec<bool>,
    /// For each variable, how many decisions stood when it was pinned.
    depths: Vec<u32>,
    /// For each literal, its latest entry.
    latest: Vec<u32>,
    entries: Vec<Entry>,
    trail: Vec<Pin>,
    /// Places in the trail: of each decision, and of the first pin not yet followed up.
    decisions: Vec<usize>,
    propagated: usize,
    /// Every clause that may be broken.
    suspects: Vec<Clause>,
    flipped: Vec<usize>,
    budget: usize,
}

impl Search {
    pub fn new(budget: usize) -> Search {
        Search { budget, ..Search::default() }
    }

    /// A literal that does not hold at first.
    pub fn new_variable(&mut self) -> Literal {
        self.values.push(false);
        self.depths.push(NONE);
        self.latest.extend([NONE; 2]);
        Literal(self.latest.len() as u32 - 2)
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.values[literal.variable()] == (literal.0 % 2 == 0)
    }

    /// Whether its variable may still flip.
    pub fn is_open(&self, literal: Literal) -> bool {
        self.depths[literal.variable()] == NONE
    }

    /// The variables that have flipped since the last call.
    pub fn take_flipped(&mut self) -> Vec<usize> {
        self.flipped.sort_unstable();
        self.flipped.dedup();
        mem::take(&mut self.flipped)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Unsolved> {
        self.budget = self.budget.checked_sub(steps).ok_or(Unsolved::GaveUp)?;
        Ok(())
    }

    /// Adds a clause, whose literals are tried in order, and makes all clauses hold.
    pub fn require(&mut self, literals: &[Literal]) -> Result<(), Unsolved> {
        let clause = self.store(literals);
        if !self.can_hold(clause) {
            return Err(Unsolved::Impossible);
        }
        self.suspects.push(clause);
        loop {
            while let Some(conflict) = self.propagate()? {
                self.learn(conflict)?;
            }
            let Some(suspect) = self.suspects.pop() else { break };
            self.spend((suspect.1 - suspect.0) as usize)?;
            if !self.literals(suspect).any(|literal| self.holds(literal)) {
                let choice = self.literals(suspect).find(|&literal| self.is_open(literal));
                self.decisions.push(self.trail.len());
                self.pin(choice.expect("propagation leaves no conflict"), None);
            }
        }
        self.back_up_to(0);
        Ok(())
    }

    fn store(&mut self, literals: &[Literal]) -> Clause {
        let clause = (self.entries.len() as u32, (self.entries.len() + literals.len()) as u32);
        for (index, &literal) in (clause.0..).zip(literals) {
            let earlier = mem::replace(&mut self.latest[literal.0 as usize], index);
            self.entries.push(Entry { literal, clause, earlier });
        }
        clause
    }

    fn literals(&self, (start, end): Clause) -> impl Iterator<Item = Literal> + '_ {
        self.entries[start as usize..end as usize].iter().map(|entry| entry.literal)
    }

    fn pin(&mut self, literal: Literal, reason: Option<Clause>) {
        if !self.holds(literal) {
            self.values[literal.variable()] ^= true;
            self.flipped.push(literal.variable());
            let mut next = self.latest[(!literal).0 as usize];
            while let Some(entry) = self.entries.get(next as usize) {
                self.suspects.push(entry.clause);
                next = entry.earlier;
            }
        }
        self.depths[literal.variable()] = self.decisions.len() as u32;
        self.trail.push(Pin { literal, reason });
    }

    /// Keeps the first `depth` decisions. Variables that come loose keep their values.
    fn back_up_to(&mut self, depth: usize) {
        if let Some(kept) = self.decisions.drain(depth..).next() {
            for pin in self.trail.drain(kept..) {
                self.depths[pin.literal.variable()] = NONE;
            }
            self.propagated = kept;
        }
    }

    /// Whether the pins leave the clause a literal. If they leave only one, pins it.
    fn can_hold(&mut self, clause: Clause) -> bool {
        let mut left = self.literals(clause).filter(|&it| self.is_open(it) || self.holds(it));
        let (first, second) = (left.next(), left.next());
        drop(left);
        if let Some(only) = first.filter(|&only| second.is_none() && self.is_open(only)) {
            self.pin(only, Some(clause));
        }
        first.is_some()
    }

    /// Follows up the pins, as far as a clause that cannot hold.
    fn propagate(&mut self) -> Result<Option<Clause>, Unsolved> {
        while let Some(pin) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let mut next = self.latest[(!pin.literal).0 as usize];
            while let Some(&Entry { clause, earlier, .. }) = self.entries.get(next as usize) {
                self.spend((clause.1 - clause.0) as usize)?;
                if !self.can_hold(clause) {
                    return Ok(Some(clause));
                }
                next = earlier;
            }
        }
        Ok(None)
    }

    /// Replaces a conflict's literals by their reasons until only one stems from the latest
    /// decision. Then backs up to where the resulting clause pins that one the other way.
    fn learn(&mut self, mut conflict: Clause) -> Result<(), Unsolved> {
        let (mut seen, mut learnt, mut unresolved) = (HashSet::new(), Vec::new(), 0);
        let depth = |literal: Literal| self.depths[literal.variable()] as usize;
        let decision = *self.decisions.last().ok_or(Unsolved::Impossible)?;
        let mut pins = self.trail[decision..].iter().rev();
        let pivot = loop {
            for literal in self.literals(conflict).filter(|literal| seen.insert(literal.variable()))
            {
                match depth(literal) {
                    0 => {}
                    latest if latest == self.decisions.len() => unresolved += 1,
                    _ => learnt.push(literal),
                }
            }
            let pin = pins.find(|pin| seen.contains(&pin.literal.variable())).expect("one is left");
            unresolved -= 1;
            match pin.reason {
                Some(reason) if unresolved > 0 => conflict = reason,
                _ => break !pin.literal,
            }
        };
        self.back_up_to(learnt.iter().map(|&literal| depth(literal)).max().unwrap_or(0));
        learnt.push(pivot);
        let clause = self.store(&learnt);
        self.pin(pivot, Some(clause));
        self.spend(20 * seen.len())
    }
}
