//! What the board answers.

use serde::Serialize;

pub struct Reply {
    /// As in HTTP.
    pub status: u16,
    pub content_type: &'static str,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn ok(content_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status: 200,
            content_type,
            body: body.into(),
        }
    }

    pub fn json(value: impl Serialize) -> Self {
        match serde_json::to_vec(&value) {
            Ok(body) => Self::ok("application/json", body),
            Err(error) => Self::refusal(500, error),
        }
    }

    pub fn not_found() -> Self {
        Self::refusal(404, "there is nothing at this address")
    }

    pub fn refusal(status: u16, reason: impl ToString) -> Self {
        Self {
            status,
            content_type: "text/plain; charset=utf-8",
            body: reason.to_string().into(),
        }
    }
}
