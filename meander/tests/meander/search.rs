//! The SAT solver on its own, against exhaustive assignment.

use judge::Random;
use meander::solver::search::{Literal, Search};
use meander::solver::Unsolved;

/// A set of variables, one bit each.
type Variables = u32;

fn those_true(search: &Search, variables: &[Literal]) -> Variables {
    let mut set = 0;
    for &variable in variables {
        set |= Variables::from(search.holds(variable)) << variable.variable();
    }
    set
}

/// Adds random clauses until no assignment is left, which is when the search must say so.
fn add_clauses_until_impossible(random: &mut Random, count: usize) {
    let mut search = Search::new(1_000_000);
    let variables: Vec<Literal> = (0..count).map(|_| search.new_variable()).collect();
    let mut assignments: Vec<Variables> = (0..1 << count).collect();
    loop {
        let mut clause = Vec::new();
        let mut plain: Variables = 0;
        let mut negated: Variables = 0;
        for _ in 0..random.pick(&[1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 6]) {
            let variable = random.below(count);
            if random.chance(50) {
                clause.push(variables[variable]);
                plain |= 1 << variable;
            } else {
                clause.push(!variables[variable]);
                negated |= 1 << variable;
            }
        }
        assignments.retain(|&set| set & plain != 0 || !set & negated != 0);

        let before = those_true(&search, &variables);
        let outcome = search.require(&clause);
        if assignments.is_empty() {
            assert_eq!(outcome, Err(Unsolved::Impossible));
            return;
        }
        assert_eq!(outcome, Ok(()));
        let after = those_true(&search, &variables);
        assert!(assignments.contains(&after));
        let reported: Variables = search.take_flipped().iter().map(|variable| 1 << variable).sum();
        assert_eq!((before ^ after) & !reported, 0);
    }
}

#[test]
fn it_mends_exactly_as_long_as_some_assignment_is_left() {
    let mut random = Random::new(1);
    for round in 0..1000 {
        add_clauses_until_impossible(&mut random, 1 + round % 12);
    }
}

fn house_pigeons(pigeons: usize, holes: usize, budget: usize) -> Result<(), Unsolved> {
    let mut search = Search::new(budget);
    let mut housed: Vec<Vec<Literal>> = Vec::new();
    for _ in 0..pigeons {
        let sits_in: Vec<Literal> = (0..holes).map(|_| search.new_variable()).collect();
        for other in &housed {
            for hole in 0..holes {
                search.require(&[!sits_in[hole], !other[hole]])?;
            }
        }
        search.require(&sits_in)?;
        housed.push(sits_in);
    }
    Ok(())
}

/// Refuting this takes hundreds of conflicts, which small random clauses never reach.
#[test]
fn seven_pigeons_need_seven_holes() {
    assert_eq!(house_pigeons(7, 7, 100_000), Ok(()));
    assert_eq!(house_pigeons(7, 6, 100_000), Err(Unsolved::GaveUp));
    assert_eq!(house_pigeons(7, 6, 100_000_000), Err(Unsolved::Impossible));
}

#[test]
fn a_restart_lifts_the_deadline_but_not_the_budget() {
    let mut search = Search::new(10);
    search.allow(4);
    assert_eq!(search.spend(4), Ok(()));
    assert_eq!(search.spend(1), Err(Unsolved::GaveUp));
    search.restart(|_| true);
    search.allow(100);
    assert_eq!(search.spend(5), Ok(()));
    assert_eq!(search.spend(1), Err(Unsolved::GaveUp));
}
