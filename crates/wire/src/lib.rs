//! The boundary that both bindings share. A request is one line: an operation's name, a space and
//! a JSON value. A reply is packed UTF-16, which `js/facade/reply.ts` reads.

pub mod field;
pub mod host;
pub mod json;
pub mod pack;
mod sudoku;
mod wordsearch;

pub use field::{Field, Fields};
pub use host::{Call, Host};
pub use json::Json;
pub use pack::Packer;

use mots_engine::{Code, Error, Result, error::quoted};

/// The longest request, in bytes of JSON.
pub const MAX_REQUEST_BYTES: usize = 16 << 20;

/// Runs one request and appends its reply, whether a result or an error, to `out`.
pub fn answer(request: &str, host: &dyn Host, out: &mut Packer) {
    let call = Call::start(host);
    out.reply(|out| dispatch(request, &call, out), || call.elapsed());
}

/// Appends the reply for a request that panicked.
pub fn answer_panic(cause: &str, out: &mut Packer) {
    let message = format!("The engine hit a fault of its own, please report it: {cause}");
    out.reply(|_| Err(Error::new(Code::Internal, message)), Default::default);
}

fn dispatch(request: &str, call: &Call, out: &mut Packer) -> Result<()> {
    call.ensure_wanted()?;
    let (operation, body) = request.split_once(' ').unwrap_or((request, "null"));
    if body.len() > MAX_REQUEST_BYTES {
        return Err(Error::over_limit("The request", body.len(), MAX_REQUEST_BYTES, "bytes"));
    }
    let json = Json::parse(body)?;
    match operation.split_once('.') {
        Some(("words", name)) => wordsearch::dispatch(name, &json, call, out),
        Some(("sudoku", name)) => sudoku::dispatch(name, &json, call, out),
        // No entry point sends these two: one times a bare round trip, one tests the panic guard.
        Some(("probe", "nothing")) => Ok(()),
        Some(("probe", "panic")) => panic!("forced by probe.panic"),
        _ => Err(unknown_operation(operation)),
    }
}

fn unknown_operation(name: &str) -> Error {
    Error::new(Code::Internal, format!("The binary has no operation {}.", quoted(name)))
}
