//! The challenges, the easiest first. A test measures that order, and proves each figure.

use super::Challenge;

/// What a challenge is about. Its name hints at it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idea {
    TwoBeats,
    Pillar,
    Lure,
    Wait,
    InPassing,
    OtherDoor,
    GoldCanWait,
    Detour,
    BehindItsBack,
    Goalkeeper,
    Bullfighter,
    Cross,
    Feint,
    BehindTheWall,
    Burrow,
    ThereAndBack,
    Leash,
    FigureOfEight,
    NoShortcuts,
    LongWayRound,
    OneAtATime,
    Square,
    Thread,
}

// One row a line, so that each board can be read.
#[rustfmt::skip]
pub static CHALLENGES: [Challenge; 23] = [
    Challenge { idea: Idea::TwoBeats, fewest_turns: 7, seed: 1, rows: &[
        "BOOGJOOS",
    ] },
    Challenge { idea: Idea::Pillar, fewest_turns: 8, seed: 1, rows: &[
        "JOBS",
        "#O#O",
        "#OOO",
    ] },
    Challenge { idea: Idea::Lure, fewest_turns: 13, seed: 1, rows: &[
        "##OOO",
        "#JO#O",
        "SB#OO",
        "#OOO#",
    ] },
    Challenge { idea: Idea::Wait, fewest_turns: 8, seed: 5, rows: &[
        "J##B",
        "OOOS",
        "##OO",
    ] },
    Challenge { idea: Idea::InPassing, fewest_turns: 13, seed: 1, rows: &[
        "OOOOOO",
        "##B##O",
        "##SGOO",
        "##J###",
    ] },
    Challenge { idea: Idea::OtherDoor, fewest_turns: 14, seed: 1, rows: &[
        "OS#BSJ",
        "O###G#",
        "OO#OO#",
        "#OOO##",
    ] },
    Challenge { idea: Idea::GoldCanWait, fewest_turns: 11, seed: 10, rows: &[
        "OOBGJ",
        "OOOS#",
        "OOOO#",
    ] },
    Challenge { idea: Idea::Detour, fewest_turns: 16, seed: 1, rows: &[
        "#OOS",
        "BG#O",
        "J#OO",
        "OOO#",
    ] },
    Challenge { idea: Idea::BehindItsBack, fewest_turns: 16, seed: 1, rows: &[
        "OOO#",
        "B#O#",
        "GOSO",
        "J###",
    ] },
    Challenge { idea: Idea::Goalkeeper, fewest_turns: 16, seed: 10, rows: &[
        "OOOOO",
        "O###O",
        "OOOJO",
        "##B##",
        "##S##",
    ] },
    Challenge { idea: Idea::Bullfighter, fewest_turns: 16, seed: 14, rows: &[
        "J#OOO",
        "GOSOO",
        "B#OOO",
        "OOOOO",
    ] },
    Challenge { idea: Idea::Cross, fewest_turns: 12, seed: 5, rows: &[
        "OOOOO",
        "O#J#O",
        "OOOOO",
        "O#B#O",
        "##S##",
    ] },
    Challenge { idea: Idea::Feint, fewest_turns: 15, seed: 4, rows: &[
        "B##S##",
        "JSOOOO",
        "#G###O",
        "OOOOOO",
    ] },
    Challenge { idea: Idea::BehindTheWall, fewest_turns: 15, seed: 5, rows: &[
        "OOOJOO",
        "O#####",
        "OOOBOO",
        "#GS###",
    ] },
    Challenge { idea: Idea::Burrow, fewest_turns: 22, seed: 2, rows: &[
        "##OOO",
        "##O#O",
        "#OOOO",
        "###O#",
        "SBGJ#",
    ] },
    Challenge { idea: Idea::ThereAndBack, fewest_turns: 15, seed: 175, rows: &[
        "GOBOS",
        "#OOO#",
        "#OJO#",
    ] },
    Challenge { idea: Idea::Leash, fewest_turns: 24, seed: 1, rows: &[
        "B#OOO",
        "J#O#O",
        "S#OOO",
        "GOO##",
    ] },
    Challenge { idea: Idea::FigureOfEight, fewest_turns: 34, seed: 1, rows: &[
        "###OOO",
        "OOOO#O",
        "O#O#GJ",
        "OOO#S#",
        "####B#",
    ] },
    Challenge { idea: Idea::NoShortcuts, fewest_turns: 28, seed: 1, rows: &[
        "##OOOO",
        "GOG#SO",
        "J#O#O#",
        "##BOO#",
    ] },
    Challenge { idea: Idea::LongWayRound, fewest_turns: 23, seed: 2, rows: &[
        "SGGO#",
        "#O#O#",
        "BJ#OO",
        "O#OOO",
        "OOOOO",
    ] },
    Challenge { idea: Idea::OneAtATime, fewest_turns: 24, seed: 143, rows: &[
        "OOOO#",
        "O#O#B",
        "SGJOG",
        "OOO#O",
        "OOOO#",
    ] },
    Challenge { idea: Idea::Square, fewest_turns: 22, seed: 162, rows: &[
        "O#OOO",
        "GBOOO",
        "J#OOO",
        "O#OOO",
        "GSO#O",
    ] },
    Challenge { idea: Idea::Thread, fewest_turns: 26, seed: 4, rows: &[
        "#OG#O##",
        "##OGOOB",
        "OOOJ##S",
        "GOOO#OO",
        "O#O###O",
    ] },
];
