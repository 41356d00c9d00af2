//! Words on cells. Only the cells in view have any.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::sprite::Text2dShadow;
use bevy::text::LineHeight;

use super::{Paint, Stage, middle};
use crate::app::art::Skin;
use crate::app::board::{BoardDealt, TileView};
use crate::app::game::{Aids, Odds};
use crate::app::layout::Placement;
use crate::app::ui::overprint;
use crate::config::Theme;
use crate::messages::short_percent;
use crate::rules::{Cell, Tiles};
use crate::session::Letter;

/// Nothing can be read in a cell of fewer physical pixels.
const SMALLEST_LABELLED: f32 = 12.0;
/// A smaller cell has room for the number alone.
const SMALLEST_WITH_UNIT: f32 = 24.0;
/// In logical pixels.
const SMALLEST_LETTER: f32 = 12.0;
/// Of the size of its number.
const UNIT_SIZE: f32 = 0.66;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_labels.in_set(Paint::Tiles));
}

#[derive(Clone, PartialEq)]
struct Label {
    words: String,
    /// Without it, a chance of 4 would look like an open 4.
    unit: Option<&'static str>,
    /// In cells.
    type_size: f32,
    /// In cells: the size of its plate, and how far that lies from the cell's middle.
    plate: (Vec2, Vec2),
    ground: Color,
    ink: Color,
}

fn coordinates(cell: Cell, theme: &Theme) -> Label {
    let words = cell.to_string().replace(',', "\n");
    Label {
        words,
        unit: None,
        type_size: 0.36,
        plate: (Vec2::splat(0.8), Vec2::ZERO),
        ground: theme.background.into(),
        ink: theme.text.into(),
    }
}

fn chance(risk: f64, roomy: bool, theme: &Theme) -> Label {
    Label {
        words: short_percent(risk),
        unit: roomy.then_some("%"),
        type_size: if roomy { 0.4 } else { 0.5 },
        plate: (Vec2::new(0.8, 0.6), Vec2::ZERO),
        ground: theme.odds(risk).into(),
        ink: theme.odds_text.into(),
    }
}

/// In a corner, so that the cell's number or mark stays readable.
fn letter(letter: &Letter, side: f32, theme: &Theme) -> Label {
    let type_size = (SMALLEST_LETTER / side).clamp(0.4, 0.75);
    let plate = type_size * Vec2::new(0.9, 1.0);
    Label {
        words: letter.letter.into(),
        unit: None,
        type_size,
        // A large one stands out over the corner.
        plate: (plate, Vec2::new(-1.0, 1.0) * (0.5 - plate / 2.0).max(Vec2::splat(0.3))),
        ground: letter.colour.map_or(theme.text, |colour| theme.groups[usize::from(colour)]).into(),
        ink: theme.hint_ink.into(),
    }
}

fn show_labels(
    mut commands: Commands,
    aids: Res<Aids>,
    odds: Res<Odds>,
    skin: Res<Skin>,
    placement: Res<Placement>,
    tiles: TileView,
    stage: Single<Entity, With<Stage>>,
    mut dealt: MessageReader<BoardDealt>,
    mut shown: Local<HashMap<Cell, (Label, Entity)>>,
    mut sized_for: Local<f32>,
    mut letters: Local<Vec<Letter>>,
) {
    let side = placement.cell / placement.scale;
    let start_over = dealt.read().count() > 0 || skin.is_changed() || *sized_for != side;
    let remark = tiles.session.explainer.remark();
    let relettered = remark.map_or(&[][..], |remark| &remark.letters) != *letters;
    if relettered {
        *letters = remark.map(|remark| remark.letters.clone()).unwrap_or_default();
    }
    if !(start_over
        || relettered
        || aids.is_changed()
        || odds.is_changed()
        || placement.is_changed()
        || tiles.board.is_changed())
    {
        return;
    }
    *sized_for = side;
    let wanted = |cell| match &odds.0 {
        _ if placement.cell < SMALLEST_LABELLED || !placement.shows(cell) => None,
        _ if !letters.is_empty() => {
            Some(letter(letters.iter().find(|letter| letter.cell == cell)?, side, &skin.theme))
        }
        _ if aids.coordinates => Some(coordinates(cell, &skin.theme)),
        Some(odds) if tiles.board.ending().is_none() => {
            let roomy = placement.cell >= SMALLEST_WITH_UNIT;
            Some(chance(
                odds.figure(cell).filter(|_| tiles.tile(cell).may_open())?,
                roomy,
                &skin.theme,
            ))
        }
        _ => None,
    };
    shown.retain(|&cell, (old, entity)| {
        let keep = !start_over && wanted(cell).as_ref() == Some(old);
        if !keep {
            commands.entity(*entity).try_despawn();
        }
        keep
    });
    if !aids.coordinates && odds.0.is_none() && letters.is_empty() {
        return;
    }
    for cell in placement.cells_in_view() {
        if let (false, Some(label)) = (shown.contains_key(&cell), wanted(cell)) {
            let place = Transform::from_translation((middle(cell) + label.plate.1).extend(1.9));
            let entity = commands.spawn((plate(&label, side, &skin), place, ChildOf(*stage))).id();
            shown.insert(cell, (label, entity));
        }
    }
}

/// `side` is that of a cell, in logical pixels.
fn plate(label: &Label, side: f32, skin: &Skin) -> impl Bundle + use<> {
    let style = |share: f32| {
        let size = (side * label.type_size * share).round();
        let font = skin.text_font(size, true);
        (font, TextColor(label.ink), LineHeight::RelativeToFont(1.05))
    };
    let unit = label.unit.map(|unit| (TextSpan::new(unit), style(UNIT_SIZE)));
    let text = (
        Text2d(label.words.clone()),
        style(1.0),
        Text2dShadow { offset: Vec2::ZERO, color: overprint(label.ink) },
        TextLayout::justify(Justify::Center),
        // Text is laid out in pixels, and the stage is measured in cells.
        Transform::from_xyz(0.0, 0.0, 0.1).with_scale(Vec3::new(1.0 / side, 1.0 / side, 1.0)),
        Children::spawn(SpawnIter(unit.into_iter())),
    );
    (Sprite::from_color(label.ground, label.plate.0), children![text])
}
