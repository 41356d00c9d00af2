//! Settings: a file for each, so that a window writes only those that it changed.

use super::Store;
use crate::config::{ChosenSetting, Config, Overrides, SETTINGS as SETTINGS_TABLE, Setting};

pub const SETTINGS: &str = "settings";

impl Store {
    /// Forgets each choice whose field of the config has been edited since it was made. Without a
    /// config, as when the player's has a mistake, every choice stands.
    pub fn load_settings(&mut self, config: Option<&Config>) -> Overrides {
        let (mut chosen, mut unstamped) = (Overrides::default(), Vec::new());
        for setting @ &Setting { name, .. } in SETTINGS_TABLE {
            let key = setting_key(name);
            let Some(ChosenSetting { value, over }) = self.files.get(&key) else { continue };
            if over.is_null() {
                unstamped.push(name);
            } else if config.is_some_and(|config| config.preferences.value(setting) != over) {
                self.files.remove::<ChosenSetting>(&key);
                continue;
            }
            chosen.set(name, value);
        }
        self.settings = chosen.choices(config);
        // A choice made while the config had a mistake is stored again, with this config's value.
        self.settings.retain(|name, _| config.is_none() || !unstamped.contains(name));
        self.save_settings(&chosen, config);
        chosen
    }

    /// Stores what differs from this window's last load or save.
    pub fn save_settings(&mut self, chosen: &Overrides, config: Option<&Config>) {
        let before = std::mem::replace(&mut self.settings, chosen.choices(config));
        for name in before.keys().filter(|&name| !self.settings.contains_key(name)) {
            self.files.remove::<ChosenSetting>(&setting_key(name));
        }
        for (name, now) in self.settings.iter().filter(|&(name, it)| before.get(name) != Some(it)) {
            self.files.put(&setting_key(name), now);
        }
    }
}

pub fn setting_key(name: &str) -> String {
    format!("{SETTINGS}/{name}")
}
