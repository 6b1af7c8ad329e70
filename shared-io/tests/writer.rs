//! The writer against std, and against a full disk.

use judge::Random;
use shared_io::Writer;
use std::io::Write;

#[test]
fn integers_and_bytes_come_out_as_std_writes_them() {
    let mut random = Random::new(3);
    let edges = (0..39).map(|digits| 10i128.pow(digits)).chain((0..127).map(|bits| 1 << bits));
    let mut values: Vec<i128> = edges.flat_map(|edge| [edge - 1, edge, 1 - edge, -edge]).collect();
    values.extend((-20_000..20_000).chain([i128::MIN, i128::MAX]));
    values.extend((0..100_000).map(|_| i128::from(random.bits() as i64 >> random.below(64))));
    let (mut expected, mut actual) = (Vec::new(), Vec::new());
    let mut output = Writer::new(&mut actual);
    for value in values {
        write!(expected, "{value} {} {} {}", value as i32, value as u64, value as usize).unwrap();
        output.int(value).and(output.bytes(b" ")).unwrap();
        output.int(value as i32).and(output.bytes(b" ")).unwrap();
        output.int(value as u64).and(output.bytes(b" ")).unwrap();
        output.int(value as usize).unwrap();
    }
    let larger_than_the_buffer = vec![b'x'; 1 << 20];
    expected.extend(&larger_than_the_buffer);
    output.bytes(&larger_than_the_buffer).unwrap();
    drop(output);
    assert!(actual == expected);
}

#[test]
fn a_failed_flush_is_an_error_and_the_drop_is_then_quiet() {
    let mut full = [0; 2];
    let mut output = Writer::new(&mut full[..]);
    output.int(12345).unwrap();
    assert!(output.flush().is_err());
}

#[test]
#[should_panic(expected = "output was lost")]
fn a_failed_write_is_not_lost_in_a_drop() {
    Writer::new(&mut [0; 2][..]).int(12345).unwrap();
}
