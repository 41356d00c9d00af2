//! Which game comes next, and by which rules.

use bevy::prelude::*;

use super::setup::{clear_board, fit_rules};
use super::{Board, Flagged, Identity, Recorder, Setup, Trail};
use crate::app::action::Action;
use crate::app::settings::Settings;
use crate::app::state::{AppState, InGame, Phase, Step};
use crate::app::ui::Notice;
use crate::messages::say;
use crate::rules::{Cover, Deal, Origin, Outcome, Rules, Spec, Tally, Tile};
use crate::solver;

pub fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .add_systems(OnExit(AppState::Loading), deal_first_game)
        .add_systems(OnExit(InGame), clear_board)
        .add_systems(Step, deal_on_request.in_set(Phase::Act))
        .add_systems(Step, follow_rules.run_if(in_state(InGame)).in_set(Phase::Settle));
}

/// Hands out games.
#[derive(Resource)]
pub struct Dealer {
    /// The game that skips the title screen.
    pub first: Option<Setup>,
    /// The next game's seed, if the player chose the first.
    pub seed: Option<u64>,
}

impl Dealer {
    pub fn random(&mut self, spec: Spec, rules: Rules) -> Setup {
        let chosen = self.seed;
        self.seed = chosen.map(|seed| seed.wrapping_add(1));
        let deal = Deal::Random { spec, seed: chosen.unwrap_or_else(rand::random) };
        Setup::new(deal, rules, if chosen.is_some() { Origin::Seeded } else { Origin::Fresh })
    }
}

impl Setup {
    /// Why this game cannot be played, if it cannot.
    pub fn refusal(&self) -> Option<Notice> {
        if self.deal.spec().mines() == 0 && !self.identity.watched {
            return Some(Notice::refused(say!("refused-no-mines")));
        }
        solver::check(&self.deal, &self.rules).err().map(|refusal| Notice::undealable(&refusal))
    }

    /// Deals the game, or says why not.
    pub fn offer(self, commands: &mut Commands, notice: &mut ResMut<Notice>) {
        match self.refusal() {
            Some(refusal) => **notice = refusal,
            None => {
                notice.withdraw_refusal();
                commands.queue(self);
            }
        }
    }
}

fn deal_first_game(mut commands: Commands, mut dealer: ResMut<Dealer>) {
    if let Some(setup) = dealer.first.take() {
        commands.queue(setup);
        // The loading state is already on its way there.
        commands.queue(|world: &mut World| world.resource_mut::<NextState<AppState>>().reset());
    }
}

fn deal_on_request(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut dealer: ResMut<Dealer>,
    game: Option<Recorder>,
    settings: Res<Settings>,
    mut notice: ResMut<Notice>,
) {
    for action in actions.read() {
        let rules = settings.rules();
        let board = game.as_ref().map(|game| &*game.tiles.board);
        let record = || game.as_ref()?.record();
        let setup = match (action, board) {
            (Action::Start(spec), _) => Some(dealer.random(*spec, rules)),
            // A lesson restarts itself.
            (_, Some(board)) if board.identity.lesson.is_some() => None,
            (Action::NewGame, Some(board)) => Some(dealer.random(board.spec(), rules)),
            (Action::SameBoard, Some(board)) => {
                let seen = board.started || board.identity.watched;
                let deal = record()
                    .map_or_else(|| board.deal.clone(), |record| Deal::Fixed(record.layout));
                let origin = if seen { Origin::Repeated } else { board.identity.origin };
                let mut setup = Setup::new(
                    deal,
                    if board.identity.start.is_some() { board.rules } else { rules },
                    origin,
                );
                setup.identity = Identity { start: board.identity.start, ..setup.identity };
                Some(setup)
            }
            (Action::Undo, Some(board))
                if board.outcome() == Some(Outcome::Lost) && !board.identity.watched =>
            {
                record().map(|record| Setup::practice(record, board.log.len() - 1))
            }
            _ => None,
        };
        if let Some(setup) = setup {
            setup.offer(&mut commands, &mut notice);
        }
    }
}

/// How the controls behave changes at once. What makes the game changes only before its first reveal.
fn follow_rules(
    settings: Res<Settings>,
    mut board: ResMut<Board>,
    flags: Query<(), With<Flagged>>,
    mut notice: ResMut<Notice>,
) {
    if !settings.is_changed() || board.ending.is_some() || !board.identity.is_own_game() {
        return;
    }
    let new = fit_rules(settings.rules(), &board.deal);
    board.aided |= board.started && board.rules.cheat;
    board.rules = Rules {
        question_marks: new.question_marks,
        click_chords: new.click_chords,
        cheat: new.cheat,
        ..board.rules
    };
    if board.started || board.is_laying() || board.identity.start.is_some() {
        return;
    }
    match solver::check(&board.deal, &new) {
        Ok(()) => {
            notice.withdraw_refusal();
            (board.rules, board.tally) = (new, Tally::new(board.spec(), new.win));
            flags.iter().for_each(|()| board.tally.record(Tile::default(), Cover::Flag));
        }
        Err(refusal) => *notice = Notice::undealable(&refusal),
    }
}
