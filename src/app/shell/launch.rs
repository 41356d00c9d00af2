//! From what the command line decided to the app's first resources.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::art::Skin;
use crate::app::game::{Begin, Dealer, OpenAnalysis, OpenPicture, OpenReview, follow_bookmark};
use crate::app::services::{AppState, Frame, Notice, Settings, Storage, apply_transition};
use crate::config::{Config, Overrides};
use crate::formats::{Diagram, Shared};
use crate::rules::{Deal, Origin, Record, Size};
use crate::screenshot::{Reading, Screenshot};
use crate::session::Session;
use crate::storage::Store;

pub struct Launch {
    pub config: Config,
    /// The config's file and the files that it names; empty for the built-in config.
    pub config_files: Vec<PathBuf>,
    /// The config is the built-in one only because the player's has a mistake.
    pub config_is_stand_in: bool,
    pub data_dir: Option<PathBuf>,
    /// What went wrong on the way here.
    pub notice: Notice,
    pub overrides: Overrides,
    /// What to show instead of the title screen.
    pub opening: Option<Opening>,
    /// The seed of the first game. Each later one takes the next number.
    pub seed: Option<u64>,
    /// Logs as `RUST_LOG=minesweeper=debug` would, where there is no environment.
    pub debug_log: bool,
}

pub enum Opening {
    Deal(Deal),
    Shared(Shared),
    Replay(Record),
    Position(Diagram),
    Picture(Screenshot, Reading),
}

impl Launch {
    /// The title screen, with nothing chosen.
    pub fn new(config: Config) -> Self {
        Self {
            config,
            config_files: Vec::new(),
            config_is_stand_in: false,
            data_dir: None,
            notice: Notice::default(),
            overrides: Overrides::default(),
            opening: None,
            seed: None,
            debug_log: false,
        }
    }

    pub(super) fn board_size(&self) -> Option<Size> {
        Some(match self.opening.as_ref()? {
            Opening::Position(diagram) | Opening::Picture(_, Reading { cells: diagram, .. }) => {
                diagram.size()
            }
            Opening::Deal(deal) => deal.spec().size(),
            Opening::Shared(Shared { layout, .. }) | Opening::Replay(Record { layout, .. }) => {
                layout.size()
            }
        })
    }

    pub(super) fn install(self, app: &mut App) {
        let mut store = Store::open(self.data_dir.as_deref());
        let stored = store.load_settings((!self.config_is_stand_in).then_some(&self.config));
        let mut given = self.overrides;
        if self.seed.is_some() {
            // A seed must give the board that `generate` gives, whatever was last set in the game.
            let rules = given.rules(&self.config);
            (given.first_click, given.no_enclosed_mines) =
                (Some(rules.first_click), Some(rules.no_enclosed_mines));
            (given.no_guess, given.logic) = (Some(rules.no_guess), Some(rules.logic));
        }
        let mut settings = Settings::new(self.config, &given, stored);
        settings.config_is_stand_in = self.config_is_stand_in;
        let mut opening = self.opening;
        let show_first_screen = move |world: &mut World| open(world, opening.take());
        app.insert_resource(settings)
            .insert_resource(Storage(store))
            .insert_resource(Dealer { seed: self.seed })
            .insert_resource(self.notice)
            .add_systems(
                Update,
                show_first_screen
                    .run_if(in_state(AppState::Loading).and_then(resource_exists::<Skin>))
                    .after(Frame::Sense)
                    .before(Frame::Input),
            );
    }
}

fn open(world: &mut World, opening: Option<Opening>) {
    // Going somewhere would put away what went wrong on the way here.
    let notice = std::mem::take(&mut *world.resource_mut::<Notice>());
    if let (false, Some(opening)) = (follow_bookmark(world), opening) {
        begin(world, opening);
    }
    world.flush();
    if notice.words.is_some() {
        world.insert_resource(notice);
    }
    // Also where a stored setting rules out a board that the command line allowed.
    if *world.resource::<State<AppState>>() == AppState::Loading {
        world.resource_mut::<NextState<AppState>>().set(AppState::Menu);
        apply_transition(world);
    }
}

fn begin(world: &mut World, opening: Opening) {
    let (rules, seed) = (world.resource::<Settings>().rules(), world.resource::<Dealer>().seed);
    let mut session = match opening {
        Opening::Deal(Deal::Random { spec, .. }) => {
            world.resource_mut::<Dealer>().random(spec, rules)
        }
        Opening::Deal(fixed) => Session::new(fixed, rules, Origin::Loaded),
        Opening::Shared(shared) => {
            Session::of_code(shared, rules, &mut world.resource_mut::<Storage>())
        }
        Opening::Position(diagram) => return world.trigger(OpenAnalysis::Of(diagram)),
        Opening::Picture(picture, reading) => {
            return world.trigger(OpenPicture(picture.into(), Some(reading)));
        }
        Opening::Replay(record) => return world.trigger(OpenReview::Of(record)),
    };
    session.redraw_seed = seed.unwrap_or(session.redraw_seed);
    Begin::game(session).apply(world);
}
