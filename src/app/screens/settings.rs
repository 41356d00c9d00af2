//! The settings page.

use bevy::prelude::*;

use super::{Context, form_row, heading, stepper, subheading, switch, switch_label};
use crate::app::art::Icon;
use crate::app::settings::Setting;
use crate::app::sound;
use crate::app::ui::{Adjustable, AutoFocus, Focusable, Skin, Tone, Type};
use crate::messages::{self, say, title};
use crate::rules::{FirstClick, Logic, Win};

enum Value {
    Choice(String),
    Switch(bool),
}

pub fn build(sheet: &mut ChildSpawnerCommands, context: &Context) {
    use Value::{Choice, Switch};
    let (skin, settings) = (&*context.skin, &*context.settings);
    let rules = settings.rules();
    let first_click = match rules.first_click {
        FirstClick::Opening => say!("first-click-opening"),
        FirstClick::Safe => say!("first-click-safe"),
        FirstClick::Any => say!("first-click-any"),
    };
    let (now, config) = (&settings.overrides, &settings.config);
    let chosen =
        messages::languages().iter().find(|language| settings.language() == Some(language.code));
    let language = chosen.map_or_else(|| say!("language-auto"), |language| language.name.clone());
    let in_percent = |value: u32| Choice(say!("value-percent", value = value));
    let looks = vec![
        (Setting::Theme, say!("setting-theme"), Choice(title("theme", &settings.theme().name))),
        (Setting::Language, say!("setting-language"), Choice(language)),
        (Setting::CellSize, say!("setting-cell-size"), Choice(settings.cell_size().to_string())),
    ];
    let game = vec![
        (Setting::FirstClick, say!("setting-first-click"), Choice(first_click)),
        (Setting::NoGuess, say!("setting-no-guess"), Switch(rules.no_guess)),
        (Setting::Logic, say!("setting-logic"), Choice(logic_name(rules.logic))),
        (Setting::ClickChords, say!("setting-click-chords"), Switch(rules.click_chords)),
        (Setting::QuestionMarks, say!("setting-question-marks"), Switch(rules.question_marks)),
    ];
    let sounds = vec![
        (Setting::Volume, say!("setting-volume"), in_percent(now.volume(config))),
        (Setting::Muted, say!("setting-muted"), Switch(now.muted(config))),
    ];
    let accessibility = vec![
        (Setting::Animation, say!("setting-reduce-motion"), Switch(!settings.animation().enabled)),
        (Setting::UiScale, say!("setting-ui-scale"), in_percent(now.ui_scale(config))),
        (Setting::SwapButtons, say!("setting-swap-buttons"), Switch(now.swap_buttons(config))),
        (
            Setting::LongPress,
            say!("setting-long-press"),
            Choice(say!("value-ms", value = now.long_press_ms(config))),
        ),
    ];
    let house_rules = vec![
        (Setting::Win, say!("setting-win"), Choice(win_name(rules.win))),
        (
            Setting::NoEnclosedMines,
            say!("setting-no-enclosed-mines"),
            Switch(rules.no_enclosed_mines),
        ),
        (Setting::OpenNeighbours, say!("setting-open-neighbours"), Switch(rules.open_neighbours)),
        (Setting::Cheat, say!("setting-cheat"), Switch(rules.cheat)),
    ];
    sheet.spawn(heading(skin, say!("settings")));
    let sections = [
        (None, looks),
        (Some(say!("settings-game")), game),
        (Some(say!("settings-sound")), if sound::IS_AVAILABLE { sounds } else { Vec::new() }),
        (Some(say!("settings-accessibility")), accessibility),
        (Some(say!("house-rules")), house_rules),
    ];
    for (name, rows) in sections.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        if let Some(name) = name {
            sheet.spawn(subheading(skin, name));
        }
        for (setting, label, value) in rows {
            setting_row(sheet, skin, setting, label, value);
        }
    }
    sheet.spawn(skin.text(say!("house-rules-note"), Type::Small, skin.theme.text_dim));
}

fn setting_row(
    list: &mut ChildSpawnerCommands,
    skin: &Skin,
    setting: Setting,
    label: String,
    value: Value,
) {
    let adjustable = Adjustable::Setting(setting);
    let spoken = match &value {
        Value::Choice(name) => format!("{label}: {name}"),
        Value::Switch(on) => switch_label(&label, *on),
    };
    let mut row = list.spawn((
        skin.control(&spoken, adjustable.step(1), Tone::Normal, form_row()),
        adjustable,
        Focusable,
    ));
    row.insert_if(AutoFocus, || setting == Setting::Theme);
    row.with_child(skin.text(label, Type::Body, skin.theme.text));
    match value {
        Value::Choice(name) => {
            let name = skin.text(name, Type::Strong, skin.theme.text);
            row.with_child(stepper(
                skin,
                [Icon::Left, Icon::Right],
                |by| adjustable.step(by),
                name,
                96.0,
            ))
        }
        Value::Switch(on) => row.with_child(switch(skin, on)),
    };
}

pub fn logic_name(logic: Logic) -> String {
    match logic {
        Logic::Any => say!("logic-any"),
        Logic::Single => say!("logic-single"),
        Logic::Pairs => say!("logic-pairs"),
        Logic::Hard => say!("logic-hard"),
    }
}

pub fn win_name(win: Win) -> String {
    match win {
        Win::Reveal => say!("win-reveal"),
        Win::Flags => say!("win-flags"),
        Win::Either => say!("win-either"),
    }
}
