//! A banner for something that went wrong while the game goes on.

use bevy::prelude::*;

use super::{GAP, Tone, Type, Ui, column, row};
use crate::app::art::{Icon, Skin};
use crate::app::base::{Frame, Notice};

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<DismissNotice>, mut notice: ResMut<Notice>| {
        *notice = Notice::default()
    })
    .add_systems(Update, show_notice.in_set(Frame::Draw));
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct DismissNotice;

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
    let place = Node {
        position_type: PositionType::Absolute,
        left: px(GAP),
        right: px(GAP),
        bottom: px(GAP),
        ..column(0.0)
    };
    let mut root =
        Ui::refill(commands.spawn((Name::new("Notice"), Banner, GlobalZIndex(2), place)), &skin);
    let node = Node { padding: UiRect::axes(px(1.5 * GAP), px(GAP)), ..row(GAP) };
    let mut banner =
        root.control(notice.headline.as_ref().unwrap_or(words), DismissNotice, Tone::Normal, node);
    let mut lines =
        banner.add(Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(2.0) });
    if let Some(headline) = &notice.headline {
        lines.text(headline.clone(), Type::Strong, skin.theme.danger);
    }
    // Paths have no spaces to break at.
    let wrap = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
    lines.text(words.clone(), Type::Small, skin.theme.text).with(wrap);
    banner.icon(Icon::Close, skin.theme.text_dim);
}
