//! The clause-learning search on its own, against exhaustive assignment.

use judge::Random;
use meander::solution::search::{Literal, Search};
use meander::solution::Unsolved;

#[test]
fn it_mends_exactly_as_long_as_some_assignment_is_left() {
    let mut random = Random::new(1);
    for round in 0..3000 {
        let count = 1 + round % 12;
        let mut search = Search::new(usize::MAX);
        let variables: Vec<Literal> = (0..count).map(|_| search.new_variable()).collect();
        let values =
            |search: &Search| (0..count).map(|i| u32::from(search.holds(variables[i])) << i).sum();
        let mut left: Vec<u32> = (0..1 << count).collect();
        while !left.is_empty() {
            let length = random.pick(&[1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 6]);
            let clause: Vec<(usize, bool)> =
                (0..length).map(|_| (random.below(count), random.chance(50))).collect();
            left.retain(|bits| {
                clause.iter().any(|&(i, negated)| ((bits >> i) & 1 == 1) != negated)
            });
            let literals: Vec<_> =
                clause.iter().map(|&(i, negated)| variables[i].negated_if(negated)).collect();
            let before: u32 = values(&search);
            match search.require(&literals) {
                Ok(()) => {
                    let flipped: u32 = search.take_flipped().iter().map(|i| 1 << i).sum();
                    assert!(left.contains(&values(&search)));
                    assert_eq!((before ^ values(&search)) & !flipped, 0);
                }
                Err(why) => assert!(why == Unsolved::Impossible && left.is_empty()),
            }
        }
    }
}

/// Refuting this takes thousands of conflicts, which small random clauses never reach.
#[test]
fn eight_pigeons_need_eight_holes() {
    for (holes, expected) in [(8, Ok(())), (7, Err(Unsolved::Impossible))] {
        let mut search = Search::new(usize::MAX);
        let pigeons: Vec<Vec<Literal>> =
            (0..8).map(|_| (0..holes).map(|_| search.new_variable()).collect()).collect();
        let mut clauses = pigeons.clone();
        for (i, pigeon) in pigeons.iter().enumerate() {
            for other in &pigeons[..i] {
                clauses.extend((0..holes).map(|hole| vec![!pigeon[hole], !other[hole]]));
            }
        }
        assert_eq!(clauses.iter().try_for_each(|clause| search.require(clause)), expected);
    }
}
