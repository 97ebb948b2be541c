//! The challenges that come with the game, in two chapters. A test proves each figure.
//!
//! Scripts rely on their numbers, so a new one goes at the end.

/// The first challenge with two bots.
pub const FIRST_WITH_TWO_BOTS: usize = 24;

pub(super) struct Listed {
    pub idea: Idea,
    pub fewest_turns: usize,
    pub rows: &'static [&'static str],
}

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
    SingleFile,
    Plug,
    WhoGoesFirst,
    BetweenTheTwo,
    Straggler,
    TwoDoors,
    Train,
    Divide,
    Jam,
    Hidden,
    Relay,
    Bait,
    TwoTrips,
}

// One row a line, so that each board can be read.
#[rustfmt::skip]
pub(super) static LISTED: [Listed; 36] = [
    Listed { idea: Idea::TwoBeats, fewest_turns: 7, rows: &[
        "BOOGJOOS",
    ] },
    Listed { idea: Idea::Pillar, fewest_turns: 8, rows: &[
        "JOBS",
        "#O#O",
        "#OOO",
    ] },
    Listed { idea: Idea::Lure, fewest_turns: 13, rows: &[
        "##OOO",
        "#JO#O",
        "SB#OO",
        "#OOO#",
    ] },
    Listed { idea: Idea::Wait, fewest_turns: 8, rows: &[
        "J##B",
        "OOOS",
        "##OO",
    ] },
    Listed { idea: Idea::InPassing, fewest_turns: 13, rows: &[
        "OOOOOO",
        "##B##O",
        "##SGOO",
        "##J###",
    ] },
    Listed { idea: Idea::OtherDoor, fewest_turns: 14, rows: &[
        "OS#BSJ",
        "O###G#",
        "OO#OO#",
        "#OOO##",
    ] },
    Listed { idea: Idea::GoldCanWait, fewest_turns: 11, rows: &[
        "OOBGJ",
        "OOOS#",
        "OOOO#",
    ] },
    Listed { idea: Idea::Detour, fewest_turns: 16, rows: &[
        "#OOS",
        "BG#O",
        "J#OO",
        "OOO#",
    ] },
    Listed { idea: Idea::BehindItsBack, fewest_turns: 16, rows: &[
        "OOO#",
        "B#O#",
        "GOSO",
        "J###",
    ] },
    Listed { idea: Idea::Goalkeeper, fewest_turns: 16, rows: &[
        "OOOOO",
        "O###O",
        "OOOJO",
        "##B##",
        "##S##",
    ] },
    Listed { idea: Idea::Bullfighter, fewest_turns: 16, rows: &[
        "J#OOO",
        "GOSOO",
        "B#OOO",
        "OOOOO",
    ] },
    Listed { idea: Idea::Cross, fewest_turns: 12, rows: &[
        "OOOOO",
        "O#J#O",
        "OOOOO",
        "O#B#O",
        "##S##",
    ] },
    Listed { idea: Idea::Feint, fewest_turns: 15, rows: &[
        "B##S##",
        "JSOOOO",
        "#G###O",
        "OOOOOO",
    ] },
    Listed { idea: Idea::BehindTheWall, fewest_turns: 15, rows: &[
        "OOOJOO",
        "O#####",
        "OOOBOO",
        "#GS###",
    ] },
    Listed { idea: Idea::Burrow, fewest_turns: 22, rows: &[
        "##OOO",
        "##O#O",
        "#OOOO",
        "###O#",
        "SBGJ#",
    ] },
    Listed { idea: Idea::ThereAndBack, fewest_turns: 15, rows: &[
        "GOBOS",
        "#OOO#",
        "#OJO#",
    ] },
    Listed { idea: Idea::Leash, fewest_turns: 24, rows: &[
        "B#OOO",
        "J#O#O",
        "S#OOO",
        "GOO##",
    ] },
    Listed { idea: Idea::FigureOfEight, fewest_turns: 34, rows: &[
        "###OOO",
        "OOOO#O",
        "O#O#GJ",
        "OOO#S#",
        "####B#",
    ] },
    Listed { idea: Idea::NoShortcuts, fewest_turns: 28, rows: &[
        "##OOOO",
        "GOG#SO",
        "J#O#O#",
        "##BOO#",
    ] },
    Listed { idea: Idea::LongWayRound, fewest_turns: 23, rows: &[
        "SGGO#",
        "#O#O#",
        "BJ#OO",
        "O#OOO",
        "OOOOO",
    ] },
    Listed { idea: Idea::OneAtATime, fewest_turns: 24, rows: &[
        "OOOO#",
        "O#O#B",
        "SGJOG",
        "OOO#O",
        "OOOO#",
    ] },
    Listed { idea: Idea::Square, fewest_turns: 22, rows: &[
        "O#OOO",
        "GBOOO",
        "J#OOO",
        "O#OOO",
        "GSO#O",
    ] },
    Listed { idea: Idea::Thread, fewest_turns: 26, rows: &[
        "#OG#O##",
        "##OGOOB",
        "OOOJ##S",
        "GOOO#OO",
        "O#O###O",
    ] },
    Listed { idea: Idea::SingleFile, fewest_turns: 11, rows: &[
        "#OOO",
        "SB#O",
        "BJOO",
    ] },
    Listed { idea: Idea::Plug, fewest_turns: 14, rows: &[
        "#OBO",
        "BOSO",
        "##OJ",
    ] },
    Listed { idea: Idea::WhoGoesFirst, fewest_turns: 12, rows: &[
        "OOB#",
        "S#OO",
        "BOJO",
    ] },
    Listed { idea: Idea::BetweenTheTwo, fewest_turns: 12, rows: &[
        "OBOSO",
        "##JBO",
        "##OO#",
    ] },
    Listed { idea: Idea::Straggler, fewest_turns: 16, rows: &[
        "#SOB",
        "#B##",
        "OOJO",
        "OOOO",
    ] },
    Listed { idea: Idea::TwoDoors, fewest_turns: 14, rows: &[
        "#SOO#",
        "#B#JO",
        "##OOO",
        "SOB##",
    ] },
    Listed { idea: Idea::Train, fewest_turns: 18, rows: &[
        "JSO#",
        "O#G#",
        "OOBB",
    ] },
    Listed { idea: Idea::Divide, fewest_turns: 18, rows: &[
        "#OBOO#",
        "OOGOSO",
        "OJ###B",
    ] },
    Listed { idea: Idea::Jam, fewest_turns: 20, rows: &[
        "OOJ#",
        "OOB#",
        "SOGB",
    ] },
    Listed { idea: Idea::Hidden, fewest_turns: 19, rows: &[
        "OOOOOS",
        "JO##OO",
        "#OOOOB",
        "###B##",
    ] },
    Listed { idea: Idea::Relay, fewest_turns: 20, rows: &[
        "#GBOB",
        "#JOO#",
        "OSO##",
        "#O###",
    ] },
    Listed { idea: Idea::Bait, fewest_turns: 22, rows: &[
        "O#B#",
        "SOBO",
        "O#OG",
        "OJO#",
    ] },
    Listed { idea: Idea::TwoTrips, fewest_turns: 26, rows: &[
        "#GSO",
        "BOGO",
        "JO##",
        "OOB#",
    ] },
];
