//! Settings: a file for each, so that a window writes only those that it changed.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Store;
use super::format::Json;
use crate::config::{Choice, Config, Overrides};

pub const SETTINGS: &str = "settings";

#[derive(Serialize, Deserialize)]
pub struct SettingV1 {
    value: Value,
    over: Value,
}

impl Store {
    /// Forgets each choice whose field of the config has been edited since it was made.
    pub fn load_settings(&mut self, config: &Config) -> Overrides {
        let mut chosen = Overrides::default();
        for (name, in_config) in Overrides::config_values(config) {
            let key = setting_key(name);
            match self.files.get::<Json<SettingV1>>(&key) {
                Some(Json(setting)) if setting.over == in_config => chosen.set(name, setting.value),
                Some(_) => self.files.remove::<Json<SettingV1>>(&key),
                None => {}
            }
        }
        self.settings = chosen.choices(config);
        chosen
    }

    /// Stores what differs from this window's last load or save.
    pub fn save_settings(&mut self, chosen: &Overrides, config: &Config) {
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
