//! Counters and race bars. They change in most frames, so the footer is not rebuilt for them.

use bevy::prelude::*;

use crate::app::art::Skin;
use crate::app::ui::{GAP, Type, Ui, centred, column, row};
use crate::messages::Phrase;

/// The values of what [`super::Bars::counters`] and [`super::Bars::lanes`] name, in their order.
#[derive(Resource, Default)]
pub struct Live {
    pub counters: Vec<Phrase>,
    /// Each from 0 to 1.
    pub lanes: Vec<f32>,
}

#[derive(Component)]
pub struct Counter(usize);

#[derive(Component)]
pub struct Lane(usize);

pub fn add_counters(parent: &mut Ui, names: &[Phrase]) {
    if names.is_empty() {
        return;
    }
    let node = Node { flex_wrap: FlexWrap::Wrap, column_gap: px(0), row_gap: px(0), ..centred() };
    let mut line = parent.add(node);
    for (place, name) in names.iter().enumerate() {
        // Wider than any value, so that nothing moves as they run.
        let node = Node { min_width: px(80), padding: UiRect::horizontal(px(2)), ..column(0.0) };
        let mut tile = line.add(node);
        tile.text("0", Type::Strong, tile.skin.theme.text).centre_text().with(Counter(place));
        tile.note(name.clone()).centre_text();
    }
}

/// The first is the player's.
pub fn add_lanes(parent: &mut Ui, names: &[Phrase]) {
    if names.is_empty() {
        return;
    }
    let (theme, border_radius) = (&parent.skin.theme, parent.skin.corners(4.0));
    let mut lanes = parent.add(Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::auto(), GridTrack::flex(1.0)],
        padding: UiRect::axes(px(GAP), px(GAP / 2.0)),
        row_gap: px(0),
        ..row(GAP)
    });
    for (place, name) in names.iter().enumerate() {
        let bar = || Node { height: px(8), border_radius, ..default() };
        let colour = if place == 0 { theme.accent } else { theme.text };
        lanes.note(name.clone());
        lanes.add((bar(), BackgroundColor(theme.track.into()))).add((
            Name::new("Lane"),
            Lane(place),
            bar(),
            BackgroundColor(colour.into()),
        ));
    }
}

pub fn show_values(
    live: Res<Live>,
    skin: Res<Skin>,
    mut counters: Query<(&Counter, &mut Text)>,
    mut lanes: Query<(&Lane, &mut Node)>,
) {
    for (Counter(place), mut text) in &mut counters {
        if let Some(value) = live.counters.get(*place) {
            text.set_if_neq(Text(skin.words(value)));
        }
    }
    for (Lane(place), node) in &mut lanes {
        let share = live.lanes.get(*place).copied().unwrap_or_default();
        node.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * share));
    }
}
