//! Compares real numbers as testlib does.

/// What testlib adds to a tolerance, since a real number cannot hold 1e-6 exactly.
const ROUNDING: f64 = 1e-15;

/// Whether two words are numbers that differ by no more than one of these errors.
pub fn are_near(wanted: &[u8], found: &[u8], absolute: f64, relative: f64) -> bool {
    let are_integers = is_integer(wanted) && is_integer(found);
    let (Some(wanted), Some(found)) = (finite_real(wanted), finite_real(found)) else {
        return false;
    };
    // Two integers are counts or labels, however large, and must be equal. A real may be `-0`.
    if are_integers {
        return wanted == 0.0 && found == 0.0;
    }
    let [one_end, other_end] = [1.0 - relative, 1.0 + relative].map(|ratio| wanted * ratio);
    let relative_range = one_end.min(other_end) - ROUNDING..=one_end.max(other_end) + ROUNDING;
    (wanted - found).abs() <= absolute + ROUNDING || relative_range.contains(&found)
}

fn is_integer(word: &[u8]) -> bool {
    word.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'+'))
}

fn finite_real(word: &[u8]) -> Option<f64> {
    let real: f64 = std::str::from_utf8(word).ok()?.parse().ok()?;
    real.is_finite().then_some(real)
}
