//! Hints on request, and the verdict after a loss.

use bevy::prelude::*;

use super::{Think, position};
use crate::app::action::Action;
use crate::app::art::Mark;
use crate::app::board::{Board, BoardDealt, TileMarked, TileRevealed, TileView};
use crate::app::layout::{Lens, Placement};
use crate::app::state::{AppState, InGame, Phase, Step};
use crate::app::thinking::Thinking;
use crate::messages::{self, say};
use crate::rules::{Cell, Cover, Deal, Game, Layout, Outcome, Tiles};
use crate::solver::{self, Advice, Deduction, Job, Position, Verdict};

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_systems(
            Step,
            (forget_on_move.run_if(in_state(InGame)), take_request)
                .chain()
                .before(Think)
                .in_set(Phase::Settle),
        )
        .add_systems(OnEnter(AppState::GameOver), seek_verdict)
        .add_systems(Step, think.in_set(Think));
}

/// Words, and the cells that they are about.
#[derive(Clone, Default, PartialEq)]
pub struct Remark {
    pub words: String,
    pub marks: Vec<(Cell, Mark)>,
}

#[derive(Resource, Default)]
pub struct Coach {
    /// Gives what to say at each press.
    job: Option<Job<Vec<Remark>>>,
    remarks: Vec<Remark>,
    presses: usize,
}

impl Coach {
    pub fn remark(&self) -> Option<&Remark> {
        self.remarks.get(self.presses.min(self.remarks.len()).checked_sub(1)?)
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub fn say(&mut self, remark: Remark) {
        *self = Self { job: None, remarks: vec![remark], presses: 1 };
    }

    fn begin(&mut self, work: impl Future<Output = Vec<Remark>> + Send + 'static) {
        *self = Self { job: Some(Job::new(work)), remarks: Vec::new(), presses: 1 };
    }
}

impl Remark {
    pub fn plain(words: String) -> Self {
        Self { words, marks: Vec::new() }
    }

    fn with_clues(words: String, deduction: &Deduction) -> Self {
        Self { words, marks: deduction.clues.iter().map(|&cell| (cell, Mark::Clue)).collect() }
    }

    pub fn with_proof(words: String, deduction: &Deduction) -> Self {
        let mut remark = Self::with_clues(words, deduction);
        let mark = if deduction.mines { Mark::Mine } else { Mark::Safe };
        remark.marks.extend(deduction.cells.iter().map(|&cell| (cell, mark)));
        remark
    }
}

async fn hint(position: Position, flags: Vec<Cell>, asked_before: bool) -> Vec<Remark> {
    let advice = match solver::advise(&position, &flags, asked_before).await {
        Ok(advice) => advice,
        Err(impossible) => return vec![Remark::plain(impossible.to_string())],
    };
    let words = messages::advice(&advice);
    match &advice {
        Advice::Deduction(deduction) | Advice::WrongFlag(deduction) => {
            vec![
                Remark::with_clues(messages::tease(&advice), deduction),
                Remark::with_proof(words, deduction),
            ]
        }
        Advice::Guess { guess, .. } => {
            vec![Remark { words, marks: vec![(guess.cell, Mark::Guess)] }]
        }
        Advice::Done => vec![Remark::plain(words)],
    }
}

async fn verdict(position: Position, hit: Cell) -> Vec<Remark> {
    let Ok(verdict) = solver::judge(&position, hit).await else { return Vec::new() };
    let words = messages::verdict(&verdict);
    vec![match &verdict {
        Verdict::ProvableMine(deduction) => Remark::with_clues(words, deduction),
        Verdict::SafeMoveExisted(deduction) => Remark::with_proof(words, deduction),
        Verdict::ForcedGuess { best, .. } if best.cell != hit => {
            Remark { words, marks: vec![(best.cell, Mark::Guess)] }
        }
        _ => Remark::plain(words),
    }]
}

fn forget_on_move(
    mut revealed: MessageReader<TileRevealed>,
    mut marked: MessageReader<TileMarked>,
    mut dealt: MessageReader<BoardDealt>,
    board: Res<Board>,
    mut coach: ResMut<Coach>,
) {
    let changed = revealed.read().count() + marked.read().count() + dealt.read().count() > 0;
    // The losing move is what the verdict is about.
    if changed && coach.presses > 0 && board.ending().is_none() {
        *coach = Coach::default();
    }
}

fn take_request(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    tiles: Option<TileView>,
    mut coach: ResMut<Coach>,
) {
    let tiles =
        tiles.filter(|tiles| !tiles.board.identity().watched && tiles.board.ending().is_none());
    for _ in actions.read().filter(|&&action| action == Action::Hint) {
        let Some(tiles) = &tiles else { continue };
        if coach.presses > 0 {
            coach.presses += 1;
        } else if tiles.board.is_started() {
            let flags = tiles.size().cells().filter(|&cell| tiles.tile(cell).cover == Cover::Flag);
            coach.begin(hint(position(tiles), flags.collect(), tiles.board.is_aided()));
            commands.queue(|world: &mut World| world.resource_mut::<Board>().mark_aided());
        } else {
            coach.begin(async { vec![Remark::plain(say!("hint-before-start"))] });
        }
    }
}

fn seek_verdict(tiles: TileView, mut coach: ResMut<Coach>) {
    *coach = Coach::default();
    let board = &tiles.board;
    let (Some(ending), Some((_, earlier))) = (board.ending(), board.log().split_last()) else {
        return;
    };
    if ending.outcome == Outcome::Lost {
        let (mut game, earlier) =
            (Game::new(Deal::Fixed(Layout::of(&tiles)), *board.rules()), earlier.to_vec());
        let mines = board.spec().mines();
        coach.begin(async move {
            for moves in earlier.chunks(512) {
                moves.iter().for_each(|&played| game.replay(played));
                solver::pause().await;
            }
            verdict(Position::of(&game, mines), ending.at).await
        });
    }
}

fn think(
    mut coach: ResMut<Coach>,
    mut thinking: ResMut<Thinking>,
    placement: Option<ResMut<Placement>>,
    mut lens: ResMut<Lens>,
) {
    if coach.is_thinking()
        && let Some(remarks) = thinking.advance(&mut coach.job)
    {
        if let (Some(mut placement), Some(remark)) = (placement, remarks.last()) {
            remark.marks.iter().for_each(|&(cell, _)| placement.bring_into_view(&mut lens, cell));
        }
        coach.remarks = remarks;
    }
}
