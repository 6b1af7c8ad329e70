// Works on eight bytes at a time, as the lanes of a `u64` (SWAR: SIMD within a register).
// Tested against std, at every length and limit.

use std::convert::TryFrom;

// Times a byte, that byte in every lane.
const EACH_LANE: u64 = 0x0101_0101_0101_0101;

// How far a scan may look past the input: the longest integer, in whole `u64`s.
pub const INT_WINDOW: usize = 24;

// Counts the leading bytes above `limit`, which is ASCII. A lower byte and padding must follow.
#[inline]
pub fn run_above(limit: u8, text: &[u8]) -> usize {
    let mut length = 0;
    loop {
        let lanes = load_lanes(&text[length..]);
        // Subtracting turns on the top bit of a low lane. A borrow spoils only later lanes.
        let lowered = lanes.wrapping_sub(u64::from(limit + 1) * EACH_LANE);
        if let Some(count) = first_top_bit(lowered & !lanes) {
            return length + count;
        }
        length += 8;
    }
}

// The integer that opens `window`, and its length. `None` leaves the verdict to `FromStr`.
#[inline(always)]
pub fn leading_int<T: TryFrom<i128>>(window: &[u8]) -> Option<(T, usize)> {
    // A single digit needs no arithmetic.
    if window[1] <= b' ' {
        let digit = char::from(window[0]).to_digit(10)?;
        return Some((T::try_from(i128::from(digit)).ok()?, 1));
    }

    // A minus sign is read as a leading zero, which spares a branch.
    let negative = window[0] == b'-';
    let sign_to_zero = if negative { b'-' ^ b'0' } else { 0 };
    let first = digit_lanes(window) ^ u64::from(sign_to_zero);
    if let Some(count) = first_non_digit(first) {
        let magnitude = append_digits(0, first, count);
        return Some((signed_as(magnitude, negative)?, count));
    }

    let magnitude = append_digits(0, first, 8);
    let second = digit_lanes(&window[8..]);
    if let Some(count) = first_non_digit(second) {
        let magnitude = append_digits(magnitude, second, count);
        return Some((signed_as(magnitude, negative)?, 8 + count));
    }

    let magnitude = append_digits(magnitude, second, 8);
    let third = digit_lanes(&window[16..]);
    let count = first_non_digit(third)?;
    let magnitude = append_digits(magnitude, third, count);
    Some((signed_as(magnitude, negative)?, 16 + count))
}

// The first eight bytes, the first one lowest.
#[inline(always)]
fn load_lanes(text: &[u8]) -> u64 {
    let mut eight = [0; 8];
    eight.copy_from_slice(&text[..8]);
    u64::from_le_bytes(eight)
}

// The same, with each digit turned into its value.
#[inline(always)]
fn digit_lanes(text: &[u8]) -> u64 {
    load_lanes(text) ^ (0x30 * EACH_LANE)
}

#[inline(always)]
fn first_top_bit(lanes: u64) -> Option<usize> {
    match lanes & (0x80 * EACH_LANE) {
        0 => None,
        bits => Some(bits.trailing_zeros() as usize / 8),
    }
}

#[inline(always)]
fn first_non_digit(lanes: u64) -> Option<usize> {
    // Adding 0x76 turns on the top bit of a lane above 9. A carry spoils only later lanes.
    first_top_bit(lanes | lanes.wrapping_add(0x76 * EACH_LANE))
}

// The number written as `prefix` and then the first `count` lanes.
#[inline(always)]
fn append_digits(prefix: i128, lanes: u64, count: usize) -> i128 {
    const TENS: [u32; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    // The other lanes are shifted out in two steps, as a shift by 64 would overflow.
    let digits = if count == 8 { lanes } else { lanes << 8 << (56 - 8 * count) };
    // Each multiplication joins neighbours: digits into pairs, into fours, into all eight.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1);
    let eight = u64::from(fours as u32 >> 16) * 10_000 + (fours >> 48);
    prefix * i128::from(TENS[count]) + i128::from(eight)
}

#[inline(always)]
fn signed_as<T: TryFrom<i128>>(magnitude: i128, negative: bool) -> Option<T> {
    // Zero may stand for no digits at all, or for a `-0` that `T` refuses.
    if magnitude == 0 {
        return None;
    }
    T::try_from(if negative { -magnitude } else { magnitude }).ok()
}
