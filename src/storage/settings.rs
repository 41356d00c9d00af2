//! Settings: a file for each, so that a window writes only those that it changed.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Store;
use super::format::Json;
use crate::config::{Choice, Config, Overrides, SETTINGS as SETTINGS_TABLE, Setting};

pub const SETTINGS: &str = "settings";

#[derive(Serialize, Deserialize)]
pub struct SettingV1 {
    value: Value,
    over: Value,
}

impl Store {
    /// Forgets each choice whose field of the config has been edited since it was made. Without a
    /// config, as when the player's has a mistake, every choice stands.
    pub fn load_settings(&mut self, config: Option<&Config>) -> Overrides {
        let (mut chosen, in_config) = (Overrides::default(), config.map(Overrides::config_values));
        let mut unstamped = Vec::new();
        for &Setting { name, .. } in SETTINGS_TABLE {
            let key = setting_key(name);
            let Some(Json(SettingV1 { value, over })) = self.files.get(&key) else { continue };
            if over.is_null() {
                unstamped.push(name);
            } else if in_config.as_ref().is_some_and(|values| values[name] != over) {
                self.files.remove::<Json<SettingV1>>(&key);
                continue;
            }
            chosen.set(name, value);
        }
        self.settings = chosen.choices(config);
        // A choice that was made without a config counts as made over the next good one.
        self.settings.retain(|name, _| config.is_none() || !unstamped.contains(name));
        self.save_settings(&chosen, config);
        chosen
    }

    /// Stores what differs from this window's last load or save.
    pub fn save_settings(&mut self, chosen: &Overrides, config: Option<&Config>) {
        let choices = chosen.choices(config);
        for (name, _) in self.settings.extract_if(.., |name, _| !choices.contains_key(name)) {
            self.files.remove::<Json<SettingV1>>(&setting_key(name));
        }
        for (name, choice) in choices {
            let Choice { value, over } = choice.clone();
            let setting = Json(SettingV1 { value, over });
            if self.settings.get(name) != Some(&choice) {
                self.files.put(&setting_key(name), &setting);
                self.settings.insert(name, choice);
            }
        }
    }
}

pub fn setting_key(name: &str) -> String {
    format!("{SETTINGS}/{name}")
}
