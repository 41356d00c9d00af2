//! The settings page, listed from the table of settings.

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::base::{Adjust, Page, Settings};
use crate::app::platform::speaker;
use crate::app::ui::{
    AddPage, Adjustable, AutoFocus, Focusable, Sheet, Tone, Type, Ui, form_row, spoken_value,
};
use crate::config::{Group, SETTINGS, Setting};
use crate::messages::say;

pub const SETTINGS_PAGE: Page = Page("Settings");

pub fn plugin(app: &mut App) {
    app.add_page(SETTINGS_PAGE, build);
}

fn build(mut sheet: Sheet, settings: Res<Settings>) {
    let (mut page, _) = sheet.open();
    page.heading(say!("settings"));
    for group in SETTINGS.chunk_by(|one, next| one.group == next.group) {
        match group[0].group {
            Group::Look => {}
            Group::Game => page.subheading(say!("settings-game")),
            Group::Sound if !speaker::IS_AVAILABLE => continue,
            Group::Sound => page.subheading(say!("settings-sound")),
            Group::Accessibility => page.subheading(say!("settings-accessibility")),
            Group::HouseRules => page.subheading(say!("house-rules")),
        }
        for setting in group {
            setting_row(&mut page, &settings, setting).with_if(*setting == SETTINGS[0], AutoFocus);
        }
    }
    page.note(say!("house-rules-note"));
}

pub fn setting_row<'a>(list: &'a mut Ui, settings: &Settings, setting: &'static Setting) -> Ui<'a> {
    let (label, value, ink) =
        (say!(setting.label), settings.describe(setting), list.skin.theme.text);
    let steps = Adjustable::new(|by| Adjust(setting, by));
    let mut row =
        list.control(&spoken_value(&label, value.clone()), steps.step(1), Tone::Normal, form_row());
    row.text(label, Type::Body, ink);
    match settings.is_on(setting) {
        Some(on) => row.switch(on),
        None => row.stepper([Icon::Left, Icon::Right], &steps, (value, Type::Strong, ink), 96.0),
    }
    row.with((steps, Focusable))
}
