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
pub use sudoku::read_sudoku;
pub use wordsearch::{read_letters, read_word_list};

use mots_engine::{Code, Error, Result, error::quoted};

/// The longest request, in bytes of JSON.
pub const MAX_REQUEST_BYTES: usize = 16 << 20;

/// Runs an operation, given its name and its request, and writes its result.
pub type Dispatch = fn(&str, &Json, &Call, &mut Packer) -> Result<()>;

/// Runs one request and appends its reply, whether a result or an error, to `out`.
pub fn answer(dispatch: Dispatch, request: &str, host: &dyn Host, out: &mut Packer) {
    let call = Call::start(host);
    let run = |out: &mut Packer| {
        call.ensure_wanted()?;
        let (operation, body) = request.split_once(' ').unwrap_or((request, "null"));
        if body.len() > MAX_REQUEST_BYTES {
            return Err(Error::over_limit("The request", body.len(), MAX_REQUEST_BYTES, "bytes"));
        }
        dispatch(operation, &Json::parse(body)?, &call, out)
    };
    out.reply(run, || call.elapsed());
}

/// Appends the reply for a request that panicked.
pub fn answer_panic(cause: &str, out: &mut Packer) {
    let message = format!("The engine hit a fault of its own, please report it: {cause}");
    out.reply(|_| Err(Error::new(Code::Internal, message)), Default::default);
}

/// The operations on word searches and sudoku.
pub fn dispatch(operation: &str, request: &Json, call: &Call, out: &mut Packer) -> Result<()> {
    match operation.split_once('.') {
        Some(("words", name)) => wordsearch::dispatch(name, request, call, out),
        Some(("sudoku", name)) => sudoku::dispatch(name, request, call, out),
        // No entry point sends this. It tests the panic guard.
        Some(("probe", "panic")) => panic!("forced by probe.panic"),
        _ => Err(unknown_operation(operation)),
    }
}

/// The error for an operation that this build lacks.
pub fn unknown_operation(name: &str) -> Error {
    Error::new(Code::Internal, format!("The binary has no operation {}.", quoted(name)))
}
