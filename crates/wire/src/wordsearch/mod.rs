//! The wordsearch operations.

use crate::{Call, Json, Packer, unknown_operation};
use mots_engine::Result;

pub fn dispatch(name: &str, _request: &Json, _call: &Call, _out: &mut Packer) -> Result<()> {
    Err(unknown_operation(name))
}
