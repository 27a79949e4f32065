//! The WebAssembly binding: bare exports that need no glue code, threads or special headers.
//! A panic traps, and `js/facade/wasm.ts` then starts a new instance.
#![cfg(target_family = "wasm")]

#[cfg(feature = "print")]
use mots_print_wire::dispatch;
#[cfg(not(feature = "print"))]
use mots_wire::dispatch;
use mots_wire::{Host, Packer};
use std::{cell::RefCell, time::Duration};

// SAFETY: the loader always supplies this import, a function from nothing to a number.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn now_ms() -> f64;
}

struct Browser {
    stop_at_ms: f64,
}

impl Host for Browser {
    fn now(&self) -> Duration {
        Duration::from_nanos((now_ms() * 1e6) as u64)
    }

    fn should_stop(&self) -> bool {
        self.stop_at_ms.is_finite() && now_ms() >= self.stop_at_ms
    }
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static REPLY: RefCell<Packer> = RefCell::default();
}

/// Makes room for a request of up to `capacity` bytes, and says where to write it.
// SAFETY: the module links nothing else that has this name.
#[unsafe(no_mangle)]
pub extern "C" fn reserve_request(capacity: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(capacity, 0);
        request.as_mut_ptr()
    })
}

/// Answers the `len` bytes of UTF-8 just written, and gives the reply's length in UTF-16 units.
// SAFETY: as above.
#[unsafe(no_mangle)]
pub extern "C" fn answer(len: usize, stop_at_ms: f64) -> usize {
    REQUEST.with_borrow(|request| {
        let request = str::from_utf8(&request[..len]).unwrap_or_default();
        REPLY.with_borrow_mut(|reply| {
            reply.truncate(0);
            mots_wire::answer(dispatch, request, &Browser { stop_at_ms }, reply);
            reply.units().len()
        })
    })
}

/// Where the last reply starts.
// SAFETY: as above.
#[unsafe(no_mangle)]
pub extern "C" fn reply_address() -> *const u16 {
    REPLY.with_borrow(|reply| reply.units().as_ptr())
}
