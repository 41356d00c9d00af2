//! A banner for something that went wrong while the game goes on.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::RequestRedraw;

use super::{GAP, Tone, Type, Ui, column, rest, row};
use crate::app::art::{Icon, Skin};
use crate::app::base::{Frame, Notice};
use crate::messages::say;

pub fn plugin(app: &mut App) {
    app.init_resource::<NoticeHeight>()
        .add_observer(|_: On<DismissNotice>, mut notice: ResMut<Notice>| {
            *notice = Notice::default()
        })
        .add_observer(|term: On<Explain>, mut notice: ResMut<Notice>| {
            *notice = Notice::explanation(say!(term.0))
        })
        .add_systems(Update, show_notice.in_set(Frame::Draw))
        .add_systems(PostUpdate, measure_notice.after(UiSystems::Layout));
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct DismissNotice;

/// Shows the message with this name, which says what a term means.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Explain(pub &'static str);

/// The strip at the foot of the window that everything else keeps clear of, in physical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct NoticeHeight(pub f32);

#[derive(Component)]
struct Banner;

fn show_notice(
    mut commands: Commands,
    notice: Res<Notice>,
    skin: Res<Skin>,
    old: Query<Entity, With<Banner>>,
) {
    if !notice.is_changed() && !skin.is_changed() {
        return;
    }
    old.iter().for_each(|banner| commands.entity(banner).despawn());
    let Some(words) = &notice.words else { return };
    let strip = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        bottom: px(0),
        padding: UiRect::all(px(GAP)),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let ground = BackgroundColor(skin.theme.background.into());
    let mut root = Ui::refill(
        commands.spawn((Name::new("Notice"), Banner, GlobalZIndex(2), strip, ground)),
        &skin,
    );
    let node = Node {
        width: percent(100),
        max_width: px(720),
        padding: UiRect::axes(px(1.5 * GAP), px(GAP)),
        ..row(GAP)
    };
    let mut banner =
        root.control(notice.headline.as_ref().unwrap_or(words), DismissNotice, Tone::Normal, node);
    let mut lines = banner.add(rest(2.0));
    if let Some(headline) = &notice.headline {
        lines.text(headline.clone(), Type::Strong, skin.theme.danger);
    }
    // Messages that the terminal shares quote with backticks, which this font draws as accents.
    lines.text(skin.words(words).replace('`', "\""), Type::Small, skin.theme.text);
    banner.icon(Icon::Close, skin.theme.text_dim);
}

fn measure_notice(
    banner: Query<&ComputedNode, With<Banner>>,
    mut height: ResMut<NoticeHeight>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if height.set_if_neq(NoticeHeight(banner.iter().map(|node| node.size.y).sum())) {
        redraw.write(RequestRedraw);
    }
}
