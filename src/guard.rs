//! Turns a panic into an `INTERNAL` reply. One that left a libuv task would abort the process.

use mots_wire::{Host, Packer};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Appends the reply to `request`, whatever happens while it runs.
pub fn answer(request: &str, host: &dyn Host, out: &mut Packer) {
    let start = out.units().len();
    let dispatch =
        if request.starts_with("print.") { mots_print_wire::dispatch } else { mots_wire::dispatch };
    if let Err(payload) =
        catch_unwind(AssertUnwindSafe(|| mots_wire::answer(dispatch, request, host, out)))
    {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied());
        out.truncate(start);
        mots_wire::answer_panic(cause.unwrap_or("a panic"), out);
    }
}
