//! The mouse buttons' state machine: presses and releases in, moves out.
//!
//! It gives exactly the moves that count as clicks, wasted ones included.

use super::{Cell, Move, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    /// The left button, pressed with Shift held.
    ShiftLeft,
    Right,
    Middle,
}

/// The cell under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub cell: Cell,
    pub open: bool,
}

/// What a release would do, and so which cells look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Cell(Cell),
    Block(Cell),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Pressed {
    #[default]
    Idle,
    Left {
        began_on_open: bool,
    },
    ShiftLeft,
    Right {
        /// The open cell that was pressed. It counts as a click only if no chord follows.
        wasted_on: Option<Cell>,
    },
    Both,
    /// The left button is still down after a chord, and its release must do nothing.
    Spent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    state: Pressed,
    middle: bool,
}

impl Buttons {
    /// A press of a button that is already down counts as a new one: its release was lost.
    pub fn press(&mut self, button: Button, target: Option<Target>) -> Option<Move> {
        use Pressed::*;
        self.state = match (button, self.state) {
            (Button::Middle, state) => {
                self.middle = true;
                state
            }
            (Button::Right, Idle | Right { .. }) => {
                let cell_if = |open| target.filter(|at| at.open == open).map(|at| at.cell);
                self.state = Right { wasted_on: cell_if(true) };
                return cell_if(false).map(Move::Mark);
            }
            (Button::Right, _) | (_, Right { .. } | Both) => Both,
            (Button::ShiftLeft, _) => ShiftLeft,
            (Button::Left, _) => Left { began_on_open: target.is_some_and(|target| target.open) },
        };
        None
    }

    pub fn release(
        &mut self,
        button: Button,
        target: Option<Target>,
        rules: &Rules,
    ) -> Option<Move> {
        use Pressed::*;
        let plain_left = matches!(self.state, Left { .. }) && !self.middle;
        let held = self.held(target, rules).or(plain_left.then_some(Held::Cell(Cell::OFF_BOARD)));
        let (acts, state) = match (button, self.state) {
            (Button::Middle, Left { .. } | ShiftLeft) if self.middle => (true, Spent),
            (Button::Middle, state) => (self.middle, state),
            (Button::Right, Both) => (true, Spent),
            (Button::Right, Right { wasted_on }) => {
                self.state = Idle;
                return wasted_on.map(Move::Mark);
            }
            (Button::Right, state) => (false, state),
            (_, Both) => (true, Right { wasted_on: None }),
            (_, Left { .. } | ShiftLeft) => (true, Idle),
            (_, state @ Right { .. }) => (false, state),
            (_, Idle | Spent) => (false, Idle),
        };
        self.state = state;
        self.middle &= button != Button::Middle;
        held.filter(|_| acts).map(|held| match held {
            Held::Cell(cell) => Move::Open(cell),
            Held::Block(cell) => Move::Chord(cell),
        })
    }

    pub fn held(&self, target: Option<Target>, rules: &Rules) -> Option<Held> {
        let Target { cell, open } = target?;
        match self.state {
            _ if self.middle => Some(Held::Block(cell)),
            Pressed::Both | Pressed::ShiftLeft => Some(Held::Block(cell)),
            Pressed::Left { began_on_open: true } if open && rules.click_chords => {
                Some(Held::Block(cell))
            }
            Pressed::Left { .. } => Some(Held::Cell(cell)),
            Pressed::Idle | Pressed::Right { .. } | Pressed::Spent => None,
        }
    }

    pub fn is_idle(&self) -> bool {
        *self == Self::default()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;

    const HIDDEN: Cell = Cell::new(0, 0);
    const NUMBER: Cell = Cell::new(0, 1);

    /// Capitals press and small letters release (`S` is Shift+left). `h`, `n` and `x` move the
    /// pointer to a hidden cell, to a number and off the board.
    fn run(script: &str, rules: &Rules) -> (Vec<Move>, Buttons) {
        let (mut buttons, mut target, mut moves) = (Buttons::default(), None, Vec::new());
        for letter in script.chars() {
            let button = match letter.to_ascii_lowercase() {
                'l' => Button::Left,
                's' => Button::ShiftLeft,
                'r' => Button::Right,
                'm' => Button::Middle,
                place => {
                    let open = place == 'n';
                    let cell = if open { NUMBER } else { HIDDEN };
                    target = (place != 'x').then_some(Target { cell, open });
                    continue;
                }
            };
            moves.extend(if letter.is_uppercase() {
                buttons.press(button, target)
            } else {
                buttons.release(button, target, rules)
            });
        }
        (moves, buttons)
    }

    fn moves(script: &str) -> Vec<Move> {
        run(script, &Rules::default()).0
    }

    #[test]
    fn left_opens_on_release_and_right_flags_on_press() {
        assert_eq!(moves("hL"), []);
        assert_eq!(moves("nLhl"), [Move::Open(HIDDEN)]);
        assert_eq!(moves("hR"), [Move::Mark(HIDDEN)]);
    }

    #[test]
    fn releasing_off_the_board_wastes_a_left_click_and_cancels_a_chord() {
        assert_eq!(moves("hLxl"), [Move::Open(Cell::OFF_BOARD)]);
        for script in ["nLRxlr", "nMxm"] {
            assert_eq!(moves(script), [], "{script}");
        }
    }

    #[test]
    fn a_right_press_on_a_number_counts_only_if_no_chord_follows() {
        assert_eq!(moves("nR"), []);
        assert_eq!(moves("nRhr"), [Move::Mark(NUMBER)]);
        for script in ["nRLlr", "nRLrl"] {
            assert_eq!(moves(script), [Move::Chord(NUMBER)], "{script}");
        }
    }

    #[test]
    fn every_kind_of_chord_fires_once() {
        for script in ["nLRlhr", "nLRrhl", "nMm", "nSl", "nLl", "hLMnmhl"] {
            assert_eq!(moves(script), [Move::Chord(NUMBER)], "{script}");
        }
    }

    #[test]
    fn the_one_and_a_half_click_flags_then_chords() {
        assert_eq!(moves("hRnLlr"), [Move::Mark(HIDDEN), Move::Chord(NUMBER)]);
    }

    #[test]
    fn one_button_can_stay_down_while_the_other_chords_again() {
        for script in ["nLRrRrl", "nLRlLlr"] {
            assert_eq!(moves(script), [Move::Chord(NUMBER); 2], "{script}");
        }
    }

    #[test]
    fn a_left_click_chords_only_when_enabled_and_begun_on_an_open_cell() {
        assert_eq!(moves("hLnl"), [Move::Open(NUMBER)]);
        let off = Rules { click_chords: false, ..Rules::default() };
        assert_eq!(run("nLl", &off).0, [Move::Open(NUMBER)]);
    }

    #[test]
    fn a_second_press_or_a_stray_release_is_tolerated() {
        assert_eq!(moves("hLLl"), [Move::Open(HIDDEN)]);
        assert_eq!(moves("hRRr"), [Move::Mark(HIDDEN); 2]);
        assert_eq!(moves("hlrm"), []);
    }

    proptest! {
        #![proptest_config(seeded(512))]
        #[test]
        fn nothing_stays_pressed_once_all_buttons_are_up(script in "[LSRMlrmhnx]{0,20}", end in "lrm|rlm|mlr|mrl|lmr|rml") {
            prop_assert!(run(&(script + &end), &Rules::default()).1.is_idle());
        }
    }
}
