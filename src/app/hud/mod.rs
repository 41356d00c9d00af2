//! What stands around the board: counter, smiley and timer above it, the status below.

mod content;
mod displays;
mod footer;
mod header;
mod live;
mod scrub;
mod smiley;

use bevy::prelude::*;
use bevy::ui::UiSystems;

pub use content::{Bars, Figure, Line, Tool, Voice};
pub use displays::hides_clock;
pub use footer::Spoken;
pub use live::Live;
pub use scrub::{Landmark, ScrubBar, ScrubPosition};

use crate::app::base::{Frame, InGame};
use crate::app::layout::{FooterShape, Placement};
use crate::app::ui::{GAP, SidePanel, UnderMenus};

pub fn plugin(app: &mut App) {
    app.init_resource::<Bars>()
        .init_resource::<ScrubPosition>()
        .init_resource::<Live>()
        .add_systems(OnEnter(InGame), spawn_bars)
        .add_systems(PostUpdate, footer::measure_footer.after(UiSystems::Layout))
        .add_systems(
            Update,
            (
                place_header,
                header::fill_header,
                displays::show_numbers,
                smiley::show_mood,
                footer::place_footer,
                footer::fill_footer,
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

fn spawn_bars(mut commands: Commands) {
    commands.spawn((
        Name::new("Header"),
        Header,
        Node::default(),
        UnderMenus,
        DespawnOnExit(InGame),
    ));
    commands.spawn((
        Name::new("Footer"),
        Footer,
        SidePanel,
        Node::default(),
        UnderMenus,
        DespawnOnExit(InGame),
    ));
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
