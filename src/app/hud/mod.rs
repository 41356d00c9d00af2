//! What stands around the board: counter, smiley and timer above it, the status below.

mod content;
mod displays;
mod explanation;
mod header;
mod live;
mod pencil;
mod scrub;
mod smiley;
mod tools;
mod words;

use bevy::prelude::*;
use bevy::ui::UiSystems;

pub use content::{Bars, Card, Figure, Line, Pager, Tool, Voice};
pub use displays::hides_clock;
pub use explanation::Explained;
pub use live::Live;
pub use scrub::{Landmark, ScrubBar, ScrubPosition};
pub use tools::Spilled;
pub use words::Spoken;

use crate::app::layout::{FooterShape, Placement};
use crate::app::services::{Frame, InGame};
use crate::app::ui::{GAP, UnderMenus};

pub fn plugin(app: &mut App) {
    app.init_resource::<Bars>()
        .init_resource::<ScrubPosition>()
        .init_resource::<Live>()
        .init_resource::<Spilled>()
        .add_systems(OnEnter(InGame), spawn_bars)
        .add_systems(PostUpdate, words::measure_words.after(UiSystems::Layout))
        .add_systems(
            Update,
            (
                place_header,
                header::fill_header,
                displays::show_numbers,
                smiley::show_mood,
                tools::fill_footer,
                words::fill_words,
                scrub::show_position,
                live::show_values,
            )
                .chain()
                .run_if(in_state(InGame))
                .in_set(Frame::Draw),
        );
}

#[derive(Component)]
struct Header;

#[derive(Component)]
struct Footer;

#[derive(Component)]
struct Words;

fn spawn_bars(mut commands: Commands) {
    let bar = |name| (Name::new(name), Node::default(), UnderMenus, DespawnOnExit(InGame));
    commands.spawn((Header, bar("Header")));
    commands.spawn((Footer, bar("Footer")));
    commands.spawn((Words, bar("Words")));
}

fn place_header(placement: Res<Placement>, mut node: Single<&mut Node, With<Header>>) {
    // The original's displays stand a little in from its corners.
    let inset = (placement.header.height() * 0.14 / placement.ui_unit).round();
    node.set_if_neq(Node {
        align_items: AlignItems::Center,
        padding: UiRect::horizontal(px(if placement.footer_shape == FooterShape::Compact {
            inset
        } else {
            GAP / 2.0
        })),
        ..placement.node_over(placement.header)
    });
}
