//! Shows the notice at the foot of a page. By the board, it is among the words.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::RequestRedraw;

use super::{GAP, Tone, Type, Ui, column, rest, row};
use crate::app::art::{Icon, Skin};
use crate::app::services::{Frame, Notice, Pages};
use crate::messages::say;

const WIDEST: f32 = 720.0;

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

/// The strip at the foot of the window that a page keeps clear of, in physical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct NoticeHeight(pub f32);

#[derive(Component)]
struct Banner;

fn show_notice(
    mut commands: Commands,
    notice: Res<Notice>,
    skin: Res<Skin>,
    pages: Res<Pages>,
    old: Query<Entity, With<Banner>>,
) {
    if !notice.is_changed() && !skin.is_changed() && !pages.is_changed() {
        return;
    }
    old.iter().for_each(|banner| commands.entity(banner).despawn());
    if notice.words.is_none() || !pages.is_open() {
        return;
    }
    let strip = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        bottom: px(0),
        padding: UiRect::all(px(GAP)),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let ground = BackgroundColor(skin.theme.background.into());
    let root = commands.spawn((Name::new("Banner"), Banner, GlobalZIndex(2), strip, ground));
    Ui::refill(root, &skin, WIDEST).notice(&notice);
}

impl Ui<'_> {
    /// Nothing, while there is nothing to tell.
    pub fn notice(&mut self, notice: &Notice) {
        let (Some(words), skin) = (&notice.words, self.skin) else { return };
        let padding = UiRect::axes(px(GAP), px(GAP / 2.0));
        let node = Node { width: percent(100), max_width: px(WIDEST), padding, ..row(GAP) };
        let label = notice.headline.as_ref().unwrap_or(words);
        let mut banner =
            self.control(label, DismissNotice, Tone::Normal, node).with(Name::new("Notice"));
        let mut lines = banner.add(rest(2.0));
        if let Some(headline) = &notice.headline {
            lines.text(headline.clone(), Type::Strong, skin.theme.danger);
        }
        // Messages that the terminal shares quote with backticks, which this font draws as accents.
        lines.text(skin.words(words).replace('`', "\""), Type::Small, skin.theme.text);
        banner.icon(Icon::Close, skin.theme.text_dim);
    }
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
