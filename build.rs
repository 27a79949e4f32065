//! Sets the linker flags that a Node addon needs.

fn main() {
    // The cross-build for Windows finds Node's symbols at run time, and has no library to link.
    if !std::env::var("TARGET").is_ok_and(|target| target.ends_with("windows-gnu")) {
        napi_build::setup();
    }
}
