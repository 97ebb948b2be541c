mod chance;
mod grid;
mod map;
mod record;
#[cfg(test)]
mod testing;
mod text;
mod versioned;

fn main() {}
