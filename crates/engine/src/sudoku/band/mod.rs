//! The 9×9 solution counter.
