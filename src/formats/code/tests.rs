use proptest::prelude::*;

use super::*;
use crate::rules::Deal;
use crate::rules::testing::{any_game, seeded};

// People keep their codes, so these never change.
const BEGINNER: &str = "1144h8d02yz4ddr3p0d4gm7";
const CROWDED: &str = "10g1sqd4t0t5qgx";
/// The board of the first, in versions 2 and 3.
const STRICT: [&str; 2] = ["2144h8d0hffj6pw1v1bsf1x", "3144h8d0gqqs3be0xg765hwd"];

fn beginner() -> Shared {
    let picture = "*.......* ......... ..*...... .......** ......... .*....... ....*.... \
                   **....... ........*";
    Shared { layout: Layout::drawn(picture), start: Cell::new(1, 4), rules: Rules::default() }
}

fn dealt(width: u32, height: u32, mines: u32) -> Shared {
    let spec = Spec::new(width, height, mines).unwrap();
    let (start, rules) = (spec.size().cells().last().unwrap(), Rules::default());
    Shared { layout: Deal::Random { spec, seed: 1 }.lay(&rules, start), start, rules }
}

#[test]
fn codes_keep_their_meaning() {
    let rules =
        Rules { win: Win::Either, no_guess: true, open_neighbours: true, ..Rules::default() };
    let crowded = Shared { layout: Layout::drawn("**.* *.** ***."), start: Cell::new(2, 3), rules };
    assert_eq!([decode(BEGINNER), decode(CROWDED)], [Ok(beginner()), Ok(crowded)]);
    let rules = Rules { guesses: Guesses::Strict, ..Rules::default() };
    let strict = Shared { rules, ..beginner() };
    assert_eq!(encode(&strict), STRICT[1]);
    assert_eq!(STRICT.map(decode), [Ok(strict.clone()), Ok(strict)]);
}

#[test]
fn links_capitals_and_white_space_are_read() {
    let (head, tail) = BEGINNER.split_at(9);
    for text in [
        format!(" {head}\r\n {} ", tail.to_uppercase()),
        format!("https://example.org/play/?code={BEGINNER}"),
        format!("https://example.org/?theme=dark&code={head}\n{tail}&lang=en#top"),
    ] {
        assert_eq!(decode(&text), Ok(beginner()), "{text}");
    }
}

#[test]
fn what_is_no_code_says_why() {
    assert_eq!(decode(" \n"), Err(CodeError::Missing));
    assert_eq!(decode("https://example.org/?level=expert"), Err(CodeError::Missing));
    assert_eq!(decode("1é"), Err(CodeError::Character('é')));
    assert_eq!(decode("123"), Err(CodeError::Mistyped));
    let mut newer = BitWriter::default();
    newer.number(VERSION + 1, 5);
    assert_eq!(decode(&newer.finish()), Err(CodeError::Newer));
}

#[test]
fn every_single_slip_is_refused() {
    let code: Vec<char> = encode(&dealt(16, 16, 40)).chars().collect();
    let refuses = |slip: &dyn Fn(&mut Vec<char>)| {
        let mut typed = code.clone();
        slip(&mut typed);
        typed == code || decode(&String::from_iter(typed)).is_err()
    };
    for at in 0..code.len() {
        assert!(refuses(&|typed| _ = typed.remove(at)));
        assert!((0..at).all(|other| refuses(&|typed| typed.swap(at, other))));
        for symbol in ('0'..='9').chain('a'..='z') {
            assert!(refuses(&|typed| typed[at] = symbol));
            assert!(refuses(&|typed| typed.insert(at, symbol)));
        }
    }
}

#[test]
fn codes_are_nearly_as_short_as_can_be() {
    let boards =
        [(30, 16, 99), (255, 255, 1), (255, 255, 13_000), (255, 255, 32_512), (255, 255, 65_000)];
    for (width, height, mines) in boards {
        let shared = dealt(width, height, mines);
        let choice = |taken| (f64::from(width * height - taken) / f64::from(mines - taken)).log2();
        let fewest_symbols = (0..mines).map(choice).sum::<f64>() / 5.0;
        let code = encode(&shared);
        assert!(code.len() as f64 <= 1.05 * fewest_symbols + 19.0, "{mines}: {}", code.len());
        assert_eq!(decode(&code), Ok(shared));
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_game_comes_back((spec, rules, seed, _) in any_game()) {
        let start = spec.size().cells().nth(seed as usize % spec.size().area()).unwrap();
        let shared = Shared { layout: Deal::Random { spec, seed }.lay(&rules, start), start, rules };
        let rules = shared.rules_over(Rules::default());
        prop_assert_eq!(decode(&encode(&shared)), Ok(Shared { rules, ..shared }));
    }

    #[test]
    fn nonsense_with_a_good_checksum_is_refused_or_exact(
        sides in [0..6_u32, 0..6_u32],
        bits in prop::collection::vec(any::<bool>(), 0..50),
    ) {
        let mut code = BitWriter::default();
        code.number(VERSION, 5);
        sides.into_iter().for_each(|side| code.number(side, 8));
        bits.into_iter().for_each(|bit| code.bit(bit));
        let code = code.finish();
        prop_assert!(decode(&code).map_or(true, |shared| encode(&shared) == code));
    }
}

#[test]
fn a_code_keeps_the_rule_for_guesses() {
    for guesses in GUESSES {
        let shared = Shared { rules: Rules { guesses, ..Rules::default() }, ..beginner() };
        assert_eq!(decode(&encode(&shared)), Ok(shared));
    }
}
