//! Just enough of a big integer.

use std::fmt;

/// A count modulo 2^256, lowest limb first. That is exact: no board has more completions than
/// the empty 16 x 16, whose count has 210 bits.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Total([u64; 4]);

impl Total {
    pub const ZERO: Total = Total([0; 4]);
    pub const ONE: Total = Total([1, 0, 0, 0]);

    pub(super) fn plus(mut self, other: Total) -> Total {
        let mut carry = 0;
        for (limb, added) in self.0.iter_mut().zip(other.0) {
            let sum = u128::from(*limb) + u128::from(added) + carry;
            *limb = sum as u64;
            carry = sum >> 64;
        }
        self
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut tens = *self;
        let mut remainder = 0;
        for limb in tens.0.iter_mut().rev() {
            let value = (remainder << 64) | u128::from(*limb);
            *limb = (value / 10) as u64;
            remainder = value % 10;
        }
        if tens != Total::ZERO {
            write!(f, "{tens}")?;
        }
        write!(f, "{remainder}")
    }
}
