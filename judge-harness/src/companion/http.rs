//! The one kind of HTTP request that the extension makes.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MOST_HEAD_BYTES: u64 = 16 << 10;
const MOST_BODY_MEGABYTES: usize = 8;
/// For the whole request.
const TIME_ALLOWED: Duration = Duration::from_secs(2);
const TIME_TO_HANG_UP: Duration = Duration::from_millis(200);

/// The body of a POST of JSON that no web page made, or else the reason to refuse the request.
pub fn read_body(stream: &TcpStream) -> Result<Vec<u8>, String> {
    let mut request = BufReader::new(Hurried { stream, deadline: Instant::now() + TIME_ALLOWED });
    let head = read_head(&mut request)?;
    let header = |name: &str| {
        let mut values = head.iter().filter_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        values.next().map(str::trim)
    };

    if !head.first().is_some_and(|line| line.starts_with("post ")) {
        return Err("it is not a POST".to_owned());
    }
    // Any page can post plain text to this port. For JSON a browser asks first, and gets no leave.
    if header("origin")
        .is_some_and(|origin| !origin.contains("-extension://") || origin.starts_with("http"))
    {
        return Err("it comes from a web page".to_owned());
    }
    if !header("content-type").is_some_and(|kind| kind.starts_with("application/json")) {
        return Err("its type is not application/json".to_owned());
    }
    let Some(Ok(length)) = header("content-length").map(str::parse::<usize>) else {
        return Err("it states no length".to_owned());
    };
    if length > MOST_BODY_MEGABYTES << 20 {
        return Err(format!("its body is over {MOST_BODY_MEGABYTES} MB"));
    }

    let mut body = vec![0; length];
    request.read_exact(&mut body).map_err(|_| "its body did not arrive in time")?;
    Ok(body)
}

/// The lines before the first empty one, in lower case.
fn read_head(request: &mut impl BufRead) -> Result<Vec<String>, String> {
    let mut head = Vec::new();
    for line in request.take(MOST_HEAD_BYTES).lines() {
        match line {
            Ok(line) if line.is_empty() => return Ok(head),
            Ok(line) => head.push(line.to_lowercase()),
            Err(_) => break,
        }
    }
    Err("the client sent no whole request".to_owned())
}

pub fn reply(mut stream: &TcpStream, is_accepted: bool) {
    let status = if is_accepted { "200 OK" } else { "400 Bad Request" };
    let response = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(response.as_bytes());
    let _ = stream.shutdown(Shutdown::Write);

    // Closing with unread bytes would reset the connection, and the client might miss the refusal.
    if !is_accepted {
        let mut unread = Hurried { stream, deadline: Instant::now() + TIME_TO_HANG_UP };
        let _ = io::copy(&mut unread, &mut io::sink());
    }
}

/// A stream that fails after its deadline, even if the client keeps trickling.
struct Hurried<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Hurried<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A timeout of zero is an error, which is what is wanted here.
        let left = self.deadline.saturating_duration_since(Instant::now());
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}
