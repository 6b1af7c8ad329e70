//! As much of an HTTP server as the extension needs, on loopback alone.

use crate::base::{Result, MIB};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

const MOST_HEAD_BYTES: u64 = 16 << 10;
const MOST_BODY_BYTES: u64 = 16 * MIB;
const MOST_TIME: Duration = Duration::from_secs(5);
/// So that a slow request holds up no other.
const REQUESTS_AT_ONCE: usize = 8;

/// Listens on the first free port. Each request gives its body, or why it was dropped.
pub fn listen(ports: &[u16]) -> Result<(u16, Receiver<Result<String>>)> {
    let mut faults = Vec::new();
    for &port in ports {
        match bind(port).and_then(serve) {
            Ok(listening) => return Ok(listening),
            Err(cause) => faults.push(format!("port {port}: {cause}")),
        }
    }
    Err(format!("cannot listen on a port. Choose another with PORT=n.\n{}", faults.join("\n")))
}

/// A browser may take `localhost` for either address, so no other program may hold one of them.
fn bind(port: u16) -> io::Result<Vec<TcpListener>> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
        Ok(second) => Ok(vec![first, second]),
        Err(cause) if cause.kind() == ErrorKind::AddrInUse => Err(cause),
        Err(_no_ipv6) => Ok(vec![first]),
    }
}

fn serve(listeners: Vec<TcpListener>) -> io::Result<(u16, Receiver<Result<String>>)> {
    let (sender, requests) = mpsc::channel();
    for listener in &listeners {
        for _ in 0..REQUESTS_AT_ONCE {
            let listener = listener.try_clone()?;
            let sender = sender.clone();
            thread::spawn(move || reply_to_all(&listener, &sender));
        }
    }
    Ok((listeners[0].local_addr()?.port(), requests))
}

fn reply_to_all(listener: &TcpListener, sender: &Sender<Result<String>>) {
    for mut stream in listener.incoming().flatten() {
        let timed = Timed { stream: &stream, deadline: Instant::now() + MOST_TIME };
        let mut request = BufReader::new(timed);
        // Browsers open spare connections, and send nothing on them.
        if request.fill_buf().map_or(true, <[u8]>::is_empty) {
            continue;
        }
        let body = read_body(request);
        let status = if body.is_ok() { "200 OK" } else { "400 Bad Request" };
        let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        let _ = stream.write_all(reply.as_bytes());
        if sender.send(body).is_err() {
            return;
        }
    }
}

fn read_body(mut request: impl BufRead) -> Result<String> {
    let head = read_head(&mut request)?;
    let header = |name: &str| {
        let value = head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        value.unwrap_or_default().trim()
    };
    // Any page may send a plain form here, but a browser tells where a request comes from.
    if header("origin").starts_with("http") {
        return Err("it comes from a web page".into());
    }
    let media_type = header("content-type").split(';').next().unwrap_or_default().trim();
    if !head.starts_with("post ") || media_type != "application/json" {
        return Err("it is not a POST of JSON".into());
    }
    let length: u64 = header("content-length").parse().map_err(|_| "it states no length")?;
    if length > MOST_BODY_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", MOST_BODY_BYTES / MIB));
    }
    let mut body = vec![0; length as usize];
    request.read_exact(&mut body).map_err(describe)?;
    String::from_utf8(body).map_err(|_| "it is not UTF-8".into())
}

/// The lines before the body, in lower case.
fn read_head(request: impl BufRead) -> Result<String> {
    let mut request = request.take(MOST_HEAD_BYTES);
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        if request.read_until(b'\n', &mut head).map_err(describe)? == 0 {
            return Err(format!("its headers do not end within {} KiB", MOST_HEAD_BYTES >> 10));
        }
    }
    Ok(String::from_utf8_lossy(&head).to_lowercase())
}

fn describe(cause: io::Error) -> String {
    match cause.kind() {
        ErrorKind::TimedOut | ErrorKind::WouldBlock => format!("it took over {MOST_TIME:?}"),
        _ => "it is cut short".into(),
    }
}

/// A stream with one deadline for all its reads.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline - Instant::now();
        if left.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_that_never_ends_is_dropped_at_its_deadline() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let mut sender = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        sender.write_all(b"POST / HTTP/1.1\r\n").unwrap();
        let (stream, _) = listener.accept().unwrap();
        for wait in [Duration::from_millis(10), Duration::ZERO] {
            let request =
                BufReader::new(Timed { stream: &stream, deadline: Instant::now() + wait });
            assert_eq!(read_body(request), Err("it took over 5s".into()));
        }
    }
}
