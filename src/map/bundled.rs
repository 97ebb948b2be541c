//! The maps built into the program.
