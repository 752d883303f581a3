//! The local server behind the interactive board. It keeps no state: each request carries its position.

mod action;
mod http;
mod position;
mod routes;
mod view;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::thread;

use self::http::Response;
use self::position::Position;
use crate::grid::Board;

/// A browser opens about six.
const MOST_CONNECTIONS: usize = 128;

pub struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    /// Listens on loopback only.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        Ok(Self { port: listener.local_addr()?.port(), listener })
    }

    pub fn address(&self, board: Option<&Board>) -> String {
        let fragment = board.map(|board| format!("#{}", Position::playing(*board))).unwrap_or_default();
        format!("http://127.0.0.1:{}/{fragment}", self.port)
    }

    /// Serves each connection on its own thread, so that a slow search holds up no other request.
    pub fn run(self) {
        let (port, connections) = (self.port, Arc::new(()));
        for stream in self.listener.incoming() {
            let Ok(stream) = stream else { continue };
            if Arc::strong_count(&connections) > MOST_CONNECTIONS {
                Response::refusal(503, "too many connections at once").send(&stream);
                continue;
            }
            let counted = Arc::clone(&connections);
            // If no thread can be had, the connection is dropped and the browser says so.
            let _ = thread::Builder::new().spawn(move || {
                http::serve(&stream, port, routes::respond);
                drop(counted);
            });
        }
    }
}
