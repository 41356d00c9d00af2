//! What stands around the board: counter, smiley and timer above it, the status below.

mod displays;
mod footer;
mod scrub;
mod smiley;
mod status;

use bevy::prelude::*;

use super::action::Action;
use super::art::Icon;
use super::input::Fingers;
use super::layout::{Placement, TouchScreen};
use super::settings::Settings;
use super::state::{Frame, InGame, Page, Phase, Step};
use super::ui::{GAP, Skin, Tone, UnderMenus, row};
use super::viewer::Viewer;
use crate::messages::say;
use displays::Readout;
pub use footer::Spoken;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        scrub::drag.run_if(resource_exists::<Viewer>).after(Phase::Route).before(Phase::Act),
    )
    .add_systems(OnEnter(InGame), spawn_bars)
    .add_systems(
        Update,
        (
            place_bars,
            fill_header,
            displays::show_numbers,
            smiley::show_mood,
            footer::show_status,
            scrub::show_progress.run_if(resource_exists::<Viewer>),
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

fn fill_header(
    settings: Res<Settings>,
    mut commands: Commands,
    skin: Res<Skin>,
    touch_screen: Res<TouchScreen>,
    fingers: Res<Fingers>,
    header: Single<(Entity, Ref<Header>)>,
    mut shown_mode: Local<bool>,
) {
    let (entity, header) = header.into_inner();
    let swapped = std::mem::replace(&mut *shown_mode, fingers.flag_mode) != fingers.flag_mode;
    if !(header.is_added()
        || settings.is_changed()
        || skin.is_changed()
        || touch_screen.is_changed()
        || swapped)
    {
        return;
    }
    // Two equal wings keep the smiley in the middle when a display grows.
    let wing = || Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    };
    let menu = skin.icon_button(Icon::Menu, say!("menu"), Action::Open(Page::Pause), Tone::Quiet);
    let tool = match (touch_screen.0, fingers.flag_mode) {
        (false, _) => {
            skin.icon_button(Icon::Help, say!("controls"), Action::Open(Page::Help), Tone::Quiet)
        }
        (true, false) => {
            skin.icon_button(Icon::Dig, say!("tap-digs"), Action::SwapTools, Tone::Normal)
        }
        (true, true) => {
            skin.icon_button(Icon::Flag, say!("tap-flags"), Action::SwapTools, Tone::Primary)
        }
    };
    commands.entity(entity).despawn_children().insert(children![
        (wing(), children![menu, displays::display(&skin, Readout::MinesLeft)]),
        smiley::button(&skin),
        (wing(), children![displays::display(&skin, Readout::Seconds), tool]),
    ]);
}
