//! What stands around the board: counter, smiley and timer above it, the status below.

mod content;
mod displays;
mod footer;
mod header;
mod scrub;
mod smiley;

use bevy::prelude::*;

pub use content::{Bars, Line, Tool, Voice};
pub use footer::Spoken;
pub use scrub::{ScrubBar, ScrubPosition};

use crate::app::base::{Frame, InGame};
use crate::app::layout::Placement;
use crate::app::ui::{GAP, UnderMenus};

pub fn plugin(app: &mut App) {
    app.init_resource::<Bars>()
        .init_resource::<ScrubPosition>()
        .add_systems(OnEnter(InGame), spawn_bars)
        .add_systems(
            Update,
            (
                place_bars,
                header::fill_header,
                displays::show_numbers,
                smiley::show_mood,
                footer::fill_footer,
                scrub::show_position,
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
        Node::default(),
        UnderMenus,
        DespawnOnExit(InGame),
    ));
}

fn place_bars(
    placement: Res<Placement>,
    mut bars: Query<(&mut Node, Has<Header>), Or<(With<Header>, With<Footer>)>>,
) {
    for (mut node, is_header) in &mut bars {
        let stacked = placement.stacked_footer && !is_header;
        node.set_if_neq(Node {
            flex_direction: if stacked { FlexDirection::Column } else { FlexDirection::Row },
            padding: UiRect::bottom(px(if stacked { GAP } else { 0.0 })),
            align_items: if stacked { AlignItems::Stretch } else { AlignItems::Center },
            justify_content: JustifyContent::Center,
            column_gap: px(if is_header { 1.5 * GAP } else { GAP }),
            ..placement.node_over(if is_header { placement.header } else { placement.footer })
        });
    }
}
