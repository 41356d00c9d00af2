//! From what the command line decided to the app's first resources.

use std::path::PathBuf;

use bevy::prelude::*;

use super::board::{Dealer, Setup};
use super::keeping::Storage;
use super::settings::Settings;
use super::ui::Notice;
use super::viewer::{Viewer, Watch};
use crate::config::{Config, Overrides};
use crate::formats::Shared;
use crate::rules::{Deal, Origin, Record, Size};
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
    /// The page was reloaded, so a game that this cut short comes before `opening`.
    pub reloaded: bool,
    /// The seed of the first game. Each later one takes the next number.
    pub seed: Option<u64>,
    /// Logs as `RUST_LOG=minesweeper=debug` would, where there is no environment.
    pub debug_log: bool,
}

pub enum Opening {
    Deal(Deal),
    Shared(Shared),
    Replay(Record),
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
            reloaded: false,
            seed: None,
            debug_log: false,
        }
    }

    pub(super) fn board_size(&self) -> Option<Size> {
        Some(match self.opening.as_ref()? {
            Opening::Deal(deal) => deal.spec().size(),
            Opening::Shared(Shared { layout, .. }) | Opening::Replay(Record { layout, .. }) => {
                layout.size()
            }
        })
    }

    pub(super) fn install(self, app: &mut App) {
        let mut store = Store::open(self.data_dir.as_deref());
        // Stored choices yield to edits of the config, and a stand-in would look like one.
        let stored =
            if self.config_is_stand_in { default() } else { store.load_settings(&self.config) };
        let mut given = self.overrides;
        if self.seed.is_some() {
            // A seed must give the board that `generate` gives, whatever was last set in the game.
            let rules = given.rules(&self.config);
            (given.first_click, given.no_enclosed_mines) =
                (Some(rules.first_click), Some(rules.no_enclosed_mines));
            (given.no_guess, given.logic) = (Some(rules.no_guess), Some(rules.logic));
        }
        let settings = Settings {
            config_is_stand_in: self.config_is_stand_in,
            ..Settings::new(self.config, &given, stored)
        };
        settings.apply_language();
        let (rules, mut dealer) = (settings.rules(), Dealer { first: None, seed: self.seed });
        let interrupted = self.reloaded && store.saved_game().is_some();
        let first = self.opening.filter(|_| !interrupted).map(|opening| match opening {
            Opening::Deal(Deal::Random { spec, .. }) => dealer.random(spec, rules),
            Opening::Deal(fixed) => Setup::new(fixed, rules, Origin::Loaded),
            Opening::Shared(shared) => Setup::shared(shared, rules, Origin::Code),
            Opening::Replay(record) => {
                let setup = Watch::setup(&record, 0);
                app.insert_resource(Viewer::new(record));
                setup
            }
        });
        // A stored setting can rule out a board that the command line allowed.
        let refusal = first.as_ref().and_then(Setup::refusal);
        dealer.first = first.filter(|_| refusal.is_none());
        app.insert_resource(settings)
            .insert_resource(Storage(store))
            .insert_resource(dealer)
            .insert_resource(refusal.unwrap_or(self.notice));
    }
}
