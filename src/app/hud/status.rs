//! The line under the board: which game this is, and at its end the result.

use std::time::Duration;

use bevy::prelude::*;

use super::Footer;
use crate::app::action::Action;
use crate::app::aids::Aids;
use crate::app::art::Icon;
use crate::app::board::{Board, Ending, GameClock};
use crate::app::layout::{Placement, TouchScreen};
use crate::app::pacing::Now;
use crate::app::settings::Settings;
use crate::app::ui::{Skin, Tone, Type, column};
use crate::messages::{describe, say, title};
use crate::rules::{Outcome, Win};

/// A footer of fewer logical pixels has no room for a button's label.
const ROOMY: f32 = 440.0;

#[derive(Component, PartialEq)]
pub struct Status {
    headline: String,
    detail: Option<String>,
    outcome: Option<Outcome>,
    roomy: bool,
    tools: Vec<Tool>,
}

#[derive(PartialEq)]
struct Tool {
    icon: Icon,
    label: String,
    action: Action,
    tone: Tone,
}

fn tools(board: &Board, aids: &Aids) -> Vec<Tool> {
    let tool = |icon, label, action, lit| Tool {
        icon,
        label,
        action,
        tone: if lit { Tone::Primary } else { Tone::Quiet },
    };
    let mut tools = Vec::new();
    if board.rules().cheat && board.ending().is_none() {
        tools.push(tool(Icon::Eye, say!("x-ray"), Action::XRay, aids.x_ray));
        tools.push(tool(Icon::Hash, say!("coordinates"), Action::Coordinates, aids.coordinates));
    }
    tools
}

pub fn show_status(
    aids: Res<Aids>,
    touch_screen: Res<TouchScreen>,
    mut commands: Commands,
    footer: Single<(Entity, Option<&Status>), With<Footer>>,
    board: Res<Board>,
    clock: Res<GameClock>,
    now: Res<Now>,
    placement: Res<Placement>,
    settings: Res<Settings>,
    skin: Res<Skin>,
) {
    let (mut headline, detail) = match board.ending() {
        Some(ending) => result(ending, clock.elapsed(**now)),
        None => caption(&board, &placement, &settings, touch_screen.0),
    };
    if board.is_aided() {
        headline = say!("status-aided", status = headline);
    }
    let roomy = placement.footer.width() >= ROOMY * placement.scale;
    let status =
        Status { headline, detail, outcome: board.outcome(), roomy, tools: tools(&board, &aids) };
    let (entity, shown) = *footer;
    if shown != Some(&status) || skin.is_changed() {
        commands
            .entity(entity)
            .despawn_children()
            .with_children(|footer| fill(footer, &status, &skin))
            .insert(status);
    }
}

fn caption(
    board: &Board,
    placement: &Placement,
    settings: &Settings,
    touch: bool,
) -> (String, Option<String>) {
    let level = settings.config.levels.iter().find(|level| level.spec == board.spec());
    let name = level.map_or_else(|| say!("custom"), |level| title("level", &level.name));
    let note = if board.is_repeated() {
        Some(say!("status-repeated"))
    } else if board.rules().win == Win::Flags {
        Some(say!("status-win-by-flags"))
    } else {
        placement
            .overflows()
            .then(|| if touch { say!("status-big-board-touch") } else { say!("status-big-board") })
    };
    (format!("{name} · {}", describe(board.spec())), note)
}

fn result(ending: Ending, time: Duration) -> (String, Option<String>) {
    let Ending { outcome, bbbv, .. } = ending;
    let millis = time.as_millis() as u64;
    let (headline, work) = match outcome {
        Outcome::Won => (say!("won"), bbbv.total.to_string()),
        Outcome::Lost => (say!("lost"), format!("{}/{}", bbbv.solved, bbbv.total)),
    };
    let seconds = format!("{}.{:03}", millis / 1000, millis % 1000);
    let speed = bbbv.per_second(millis).map_or("–".to_owned(), |speed| format!("{speed:.2}"));
    (headline, Some(say!("result", seconds = seconds, bbbv = work, speed = speed)))
}

fn fill(footer: &mut ChildSpawnerCommands, status: &Status, skin: &Skin) {
    let theme = &skin.theme;
    let (kind, colour, detail_colour, align_items) = match status.outcome {
        Some(Outcome::Won) => (Type::Strong, theme.accent, theme.text, AlignItems::Start),
        Some(Outcome::Lost) => (Type::Strong, theme.danger, theme.text, AlignItems::Start),
        None => (Type::Small, theme.text_dim, theme.text_dim, AlignItems::Center),
    };
    let words =
        Node { flex_grow: 1.0, flex_basis: px(0), max_width: px(340), align_items, ..column(2.0) };
    footer.spawn(words).with_children(|words| {
        words.spawn(skin.text(status.headline.clone(), kind, colour));
        if let Some(detail) = &status.detail {
            words.spawn(skin.text(detail.clone(), Type::Small, detail_colour));
        }
    });
    for tool in &status.tools {
        footer.spawn(skin.icon_button(tool.icon, tool.label.clone(), tool.action, tool.tone));
    }
    let label = say!("new-game");
    match status.outcome {
        Some(_) if status.roomy => footer.spawn(skin.labelled_icon_button(
            Icon::Again,
            label,
            Action::NewGame,
            Tone::Primary,
        )),
        Some(_) => {
            footer.spawn(skin.icon_button(Icon::Again, label, Action::NewGame, Tone::Primary))
        }
        None => return,
    };
}
