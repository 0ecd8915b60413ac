//! Takes one problem from the Competitive Companion browser extension, which posts it as JSON to a
//! fixed list of ports on this machine.

mod http;
mod json;

use crate::boj;
use crate::error::{fault, Result};
use crate::units::{parse_memory, parse_time};
use crate::workspace::Settings;
use json::Value;
use std::io::{self, ErrorKind::ConnectionAborted, ErrorKind::WouldBlock};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
/// How soon a request is seen.
const TICK: Duration = Duration::from_millis(10);

pub struct Page {
    pub id: String,
    pub title: String,
    pub settings: Settings,
    pub samples: Vec<PageSample>,
}

pub struct PageSample {
    pub input: String,
    pub answer: String,
}

/// A page, or why a request was refused.
type Received = std::result::Result<Page, String>;

pub struct PageListener {
    pub port: u16,
    sockets: Vec<TcpListener>,
}

impl PageListener {
    /// On this port, or else on the first free one of the extension's list.
    pub fn open(port: Option<u16>) -> Result<PageListener> {
        if let Some(port) = port {
            return PageListener::on(port)
                .map_err(|cause| fault!("cannot listen on port {port}: {cause}"));
        }
        let listener = PORTS.into_iter().find_map(|port| PageListener::on(port).ok());
        listener.ok_or_else(|| {
            fault!("cannot listen on any of the extension's ports, {PORTS:?}")
                .advising("add a port in the extension's settings, and name it with `--port`")
        })
    }

    /// A browser may take `localhost` for either loopback address, but not every machine has both.
    fn on(port: u16) -> io::Result<PageListener> {
        let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let port = ipv4.local_addr()?.port();
        let mut sockets = vec![ipv4];
        match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
            Ok(ipv6) => sockets.push(ipv6),
            Err(cause) if cause.kind() == io::ErrorKind::AddrInUse => return Err(cause),
            Err(_) => {}
        }
        Ok(PageListener { port, sockets })
    }

    /// Waits for the first good request. `id` wins over the page's address. `refused` hears why
    /// each other request was turned away.
    pub fn receive(self, id: Option<String>, mut refused: impl FnMut(&str)) -> Result<Page> {
        // Each client gets a thread, since the extension gives up in half a second and cannot wait
        // behind a silent one.
        let mut clients: Vec<JoinHandle<Received>> = Vec::new();
        loop {
            while let Some(stream) = self.waiting_client()? {
                let id = id.clone();
                clients.extend(thread::Builder::new().spawn(move || serve(stream, id)));
            }
            while let Some(place) = clients.iter().position(JoinHandle::is_finished) {
                match clients.remove(place).join().expect("it does not panic") {
                    Ok(page) => return Ok(page),
                    Err(cause) => refused(&cause),
                }
            }
            thread::sleep(TICK);
        }
    }

    fn waiting_client(&self) -> Result<Option<TcpStream>> {
        for socket in &self.sockets {
            match socket.set_nonblocking(true).and_then(|()| socket.accept()) {
                // On macOS, a stream takes that setting from its socket.
                Ok((stream, _)) => return Ok(stream.set_nonblocking(false).ok().map(|()| stream)),
                Err(cause) if matches!(cause.kind(), WouldBlock | ConnectionAborted) => {}
                Err(cause) => return Err(fault!("cannot listen on port {}: {cause}", self.port)),
            }
        }
        Ok(None)
    }
}

fn serve(stream: TcpStream, id: Option<String>) -> Received {
    let received = http::read_body(&stream).and_then(|body| read_page(&body, id));
    http::reply(&stream, received.is_ok());
    received
}

fn read_page(body: &[u8], id: Option<String>) -> Received {
    let text = std::str::from_utf8(body).map_err(|_| "its body is not UTF-8")?;
    let page = json::parse(text)?;

    let address = page.member("url").and_then(Value::text).unwrap_or_default();
    let Some(id) = id.or(boj::id_in_address(address)) else {
        return Err(format!("`{address}` is not a BOJ problem's address; name an ID to take it"));
    };

    let amount = |key| match page.member(key) {
        Some(Value::Number(number)) => Ok(number),
        _ => Err(format!("its `{key}` is not a number")),
    };
    let time = parse_time(&format!("{} ms", amount("timeLimit")?));
    let memory = parse_memory(&amount("memoryLimit")?.to_string());
    let mut settings = Settings::default();
    settings.set_limits(
        Some(time.map_err(|_| "its `timeLimit` is out of range")?),
        Some(memory.map_err(|_| "its `memoryLimit` is out of range")?),
    );

    let Some(Value::List(tests)) = page.member("tests") else {
        return Err("its `tests` is not a list".to_owned());
    };
    let samples = tests.iter().map(read_sample).collect::<Option<_>>();
    Ok(Page {
        id,
        title: page.member("name").and_then(Value::text).unwrap_or_default().to_owned(),
        settings,
        samples: samples.ok_or("a test lacks its `input` or `output`")?,
    })
}

fn read_sample(test: &Value) -> Option<PageSample> {
    let input = test.member("input")?.text()?.to_owned();
    let answer = test.member("output")?.text()?.to_owned();
    Some(PageSample { input, answer })
}
