//! Text that scrolls: each answer below the last.

use super::Frontend;

pub struct Scrolling;

impl Frontend for Scrolling {}
