//! The settings page.

use bevy::prelude::*;

use super::{Context, form_row, heading, stepper, switch};
use crate::app::action::Action;
use crate::app::art::Icon;
use crate::app::settings::{Setting, Settings};
use crate::app::state::{Phase, Step};
use crate::app::ui::{Adjustable, AutoFocus, Focusable, GAP, Skin, Tone, Type, column};
use crate::messages::{say, title};
use crate::rules::{FirstClick, Logic, Win};

pub fn plugin(app: &mut App) {
    app.add_systems(Step, adjust_settings.in_set(Phase::Act));
}

fn adjust_settings(mut actions: MessageReader<Action>, mut settings: ResMut<Settings>) {
    for action in actions.read() {
        if let Action::Adjust(setting, by) = *action {
            settings.adjust(setting, by);
        }
    }
}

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
    let rows = [
        (Setting::Theme, say!("setting-theme"), Choice(title("theme", &settings.theme().name))),
        (Setting::CellSize, say!("setting-cell-size"), Choice(settings.cell_size().to_string())),
        (Setting::FirstClick, say!("setting-first-click"), Choice(first_click)),
        (Setting::NoGuess, say!("setting-no-guess"), Switch(rules.no_guess)),
        (Setting::Logic, say!("setting-logic"), Choice(logic_name(rules.logic))),
        (Setting::ClickChords, say!("setting-click-chords"), Switch(rules.click_chords)),
        (Setting::QuestionMarks, say!("setting-question-marks"), Switch(rules.question_marks)),
        (Setting::Animation, say!("setting-animation"), Switch(settings.animation().enabled)),
    ];
    let house_rules = [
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
    for (setting, label, value) in rows {
        setting_row(sheet, skin, setting, label, value);
    }
    sheet.spawn(subheading(skin, say!("house-rules"), say!("house-rules-note")));
    for (setting, label, value) in house_rules {
        setting_row(sheet, skin, setting, label, value);
    }
}

fn subheading(skin: &Skin, name: String, note: String) -> impl Bundle + use<> {
    (
        Node { margin: UiRect::top(px(1.5 * GAP)), ..column(0.0) },
        children![
            skin.text(name, Type::Strong, skin.theme.accent),
            skin.text(note, Type::Small, skin.theme.text_dim)
        ],
    )
}

fn setting_row(
    list: &mut ChildSpawnerCommands,
    skin: &Skin,
    setting: Setting,
    label: String,
    value: Value,
) {
    let adjustable = Adjustable::Setting(setting);
    let mut row = list.spawn((
        skin.control(&label, adjustable.step(1), Tone::Normal, form_row()),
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
                116.0,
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
