mod chance;
mod grid;
mod hotcold;
mod map;
mod maze;
mod record;
#[cfg(test)]
mod testing;
mod text;
mod versioned;

fn main() {}
