//! `Writer` against std, and against a full disk.

use judge::Random;
use shared_io::Writer;
use std::io::{BufWriter, Write};

const BUFFER_SIZE: usize = 1 << 18;

/// One type of sink keeps the tests quick to build.
fn writing(sink: &mut dyn Write) -> Writer<&mut dyn Write> {
    Writer::new(sink)
}

/// Every group of four digits, the edges of every length and type, and random lengths.
fn values() -> Vec<i128> {
    let mut values: Vec<i128> = (-100..10_100).collect();
    values.extend_from_slice(&[i128::MIN, i128::MAX]);
    for (base, highest_exponent) in [(2i128, 126), (10, 38)] {
        for exponent in 0..=highest_exponent {
            let edge = base.pow(exponent);
            values.extend_from_slice(&[edge - 1, edge, 1 - edge, -edge]);
        }
    }
    let mut random = Random::new(4);
    for _ in 0..10_000 {
        let value = random.bits() as i64 >> random.below(64);
        values.push(value.into());
    }
    values
}

#[test]
fn integers_come_out_as_std_writes_them() {
    let mut expected = Vec::new();
    let mut actual = Vec::new();
    let mut output = writing(&mut actual);
    for value in values() {
        writeln!(expected, "{value} {}", value as u64).unwrap();
        output.int(value).unwrap();
        output.bytes(b" ").unwrap();
        output.int(value as u64).unwrap();
        writeln!(output).unwrap();
    }
    drop(output);
    assert!(actual == expected);
}

#[test]
fn text_may_stop_short_of_the_buffers_end_or_pass_it() {
    for length in BUFFER_SIZE - 22..BUFFER_SIZE + 2 {
        let mut expected = vec![b'x'; length];
        let mut actual = Vec::new();
        let mut output = writing(&mut actual);
        output.bytes(&expected).unwrap();
        output.int(i128::from(i64::MIN)).unwrap();
        drop(output);
        write!(expected, "{}", i64::MIN).unwrap();
        assert!(actual == expected, "after {length} bytes");
    }
}

#[test]
fn a_flush_reaches_through_the_sinks_own_buffer() {
    let mut sink = BufWriter::new(Vec::new());
    let mut output = writing(&mut sink);
    output.bytes(b"? 1\n").unwrap();
    output.flush().unwrap();
    drop(output);
    assert_eq!(sink.get_ref(), b"? 1\n");
}

#[test]
fn a_failed_flush_is_an_error_and_the_drop_is_then_quiet() {
    let mut disk = [0; 2];
    let mut sink = BufWriter::new(&mut disk[..]);
    let mut output = writing(&mut sink);
    output.bytes(b"12345").unwrap();
    assert!(output.flush().is_err());
}

#[test]
#[should_panic(expected = "output was lost")]
fn a_failed_write_is_not_lost_in_a_drop() {
    let mut sink = &mut [0; 2][..];
    let mut output = writing(&mut sink);
    output.bytes(b"12345").unwrap();
}

#[test]
#[should_panic(expected = "the solution's own")]
fn a_drop_adds_no_second_panic() {
    let mut sink = &mut [0; 2][..];
    let mut output = writing(&mut sink);
    output.bytes(b"12345").unwrap();
    panic!("the solution's own");
}

#[test]
fn it_is_a_write_whose_calls_keep_their_order() {
    fn solve(output: &mut impl Write) {
        write!(output, " {} ", 2).unwrap();
        output.write_all(&vec![b'x'; BUFFER_SIZE + 1]).unwrap();
        output.flush().unwrap();
    }
    let mut text = Vec::new();
    let mut output = writing(&mut text);
    output.int(1).unwrap();
    solve(&mut output);
    // A drop would flush it too.
    std::mem::forget(output);
    assert!(text == format!("1 2 {}", "x".repeat(BUFFER_SIZE + 1)).into_bytes());
}
