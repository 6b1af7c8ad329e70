//! What each kind of work takes from the budget, in steps. The weights are fitted to measured
//! times, so that giving up takes about as long whichever work used the budget up.

/// Checking a suspect corner, or walking on from one.
pub const WALK: usize = 4;
/// Weighing a variable of a cycle for a flip, with its share of the sorting and storing.
pub const WEIGH: usize = 120;
/// Looking up a link of a cycle in the detours' hash tables.
pub const HASH: usize = 100;
/// Fetching a clause.
pub const CLAUSE: usize = 8;
/// Its literals are cheap: they lie together, and few scans reach the last one.
pub const LITERALS_PER_STEP: usize = 8;
/// Tracing a literal back from a conflict.
pub const RESOLVE: usize = 10;
/// Recolouring a corner at a restart.
pub const RECOLOUR: usize = 35;
