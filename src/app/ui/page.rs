//! Shows the page on top of the stack. A page is a system that fills a [`Sheet`], and it is run
//! again when what it shows changes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Focus, Focusable, GAP, NoticeHeight, Tone, Type, Ui, column, rest, row};
use crate::app::art::{Icon, Skin};
use crate::app::services::{
    AppState, CurrentDay, Frame, Navigate, Page, Pages, Phase, Screen, Settings, Step,
    StorageChanged,
};
use crate::messages::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<Outdated>()
        .init_resource::<Overscroll>()
        .add_systems(OnEnter(AppState::Menu), |mut focus: ResMut<Focus>| focus.by_page.clear())
        .add_systems(Step, open_page.run_if(resource_changed::<Pages>).in_set(Phase::Page))
        // Once a frame, so that the next click in this frame finds the controls where they were.
        .add_systems(Update, (rebuild_page, make_room_for_notice).chain().in_set(Frame::Draw))
        .add_observer(|_: On<StorageChanged>, mut outdated: ResMut<Outdated>| outdated.0 = true)
        .rebuild_pages_on::<Skin>()
        .rebuild_pages_on::<Settings>()
        .rebuild_pages_on::<CurrentDay>()
        .rebuild_pages_on::<Screen>();
}

#[derive(Component)]
pub struct PageRoot(Page);

#[derive(Component)]
pub struct PageHead;

/// The part of the open page that scrolls.
#[derive(Component)]
pub struct PageBody;

/// How far the player has tried to scroll past an end of the page, in the units of UI nodes. A list
/// that is too long to be laid out whole takes it, and turns its rows.
#[derive(Resource, Default)]
pub struct Overscroll(pub f32);

#[derive(Resource, Default)]
struct Outdated(bool);

pub trait AddPage {
    fn add_page<M>(&mut self, page: Page, build: impl IntoSystem<(), (), M> + 'static)
    -> &mut Self;
    fn rebuild_pages_on<R: Resource>(&mut self) -> &mut Self;
}

impl AddPage for App {
    fn add_page<M>(
        &mut self,
        page: Page,
        build: impl IntoSystem<(), (), M> + 'static,
    ) -> &mut Self {
        self.add_systems(page, build)
    }

    fn rebuild_pages_on<R: Resource>(&mut self) -> &mut Self {
        let outdate = |mut outdated: ResMut<Outdated>| outdated.0 = true;
        self.add_systems(
            Update,
            outdate.run_if(resource_exists_and_changed::<R>).in_set(Frame::Layout),
        )
    }
}

/// What a page is built on: the one frame, with its heading at the top left of the same column.
#[derive(SystemParam)]
pub struct Sheet<'w, 's> {
    commands: Commands<'w, 's>,
    skin: Res<'w, Skin>,
    screen: Res<'w, Screen>,
    root: Single<'w, 's, Entity, With<PageRoot>>,
    head: Single<'w, 's, Entity, With<PageHead>>,
    body: Single<'w, 's, Entity, With<PageBody>>,
}

impl Sheet<'_, '_> {
    /// The empty column under this heading, and the screen that it is on.
    pub fn open(&mut self, name: Phrase) -> (Ui<'_>, Screen) {
        let width = self.screen.size.x.min(if self.screen.is_wide() { 960.0 } else { 640.0 });
        let top = if self.screen.is_squat() { 0.0 } else { GAP };
        let padding = UiRect::new(px(GAP), px(GAP), px(top), px(0));
        let node = Node { width: px(width), padding, flex_shrink: 0.0, ..row(GAP) };
        let mut head = Ui::refill(self.commands.entity(*self.head), &self.skin, width).with(node);
        head.icon_button(Icon::Left, say!("back"), Navigate::Back, Tone::Quiet).with(Focusable);
        let fits = self.skin.width(&name, Type::Heading) <= width - 9.0 * GAP;
        let kind = if fits { Type::Heading } else { Type::Strong };
        head.add(rest(0.0)).text(name, kind, self.skin.theme.text);
        self.open_body(width, Val::ZERO)
    }

    /// For a page of one short column.
    pub fn open_narrow(&mut self, name: Phrase) -> (Ui<'_>, Screen) {
        let (mut page, screen) = self.open(name);
        let spare = if screen.is_wide() { (page.room - 460.0).max(0.0) } else { 0.0 };
        page.room -= spare;
        (page.adjust(move |node| node.padding.right = px(2.0 * GAP + spare)), screen)
    }

    /// With no heading, in the middle of the window.
    pub fn open_centred(&mut self, width: f32) -> (Ui<'_>, Screen) {
        self.open_body(width.min(self.screen.size.x), Val::Auto)
    }

    fn open_body(&mut self, width: f32, margin: Val) -> (Ui<'_>, Screen) {
        let node = Node {
            // A width in percent would have its text measured before it is known how that wraps.
            width: px(width),
            margin: UiRect::vertical(margin),
            padding: UiRect::axes(px(2.0 * GAP), px(GAP)),
            flex_shrink: 0.0,
            ..column(GAP)
        };
        self.commands.entity(*self.root).insert(BackgroundColor(self.skin.theme.background.into()));
        self.commands.entity(*self.body).despawn_children();
        let column = self.commands.spawn((node, ChildOf(*self.body)));
        (Ui::refill(column, &self.skin, width - 4.0 * GAP), *self.screen)
    }
}

fn open_page(
    mut commands: Commands,
    pages: Res<Pages>,
    old: Query<Entity, With<PageRoot>>,
    mut focus: ResMut<Focus>,
) {
    old.iter().for_each(|root| commands.entity(root).despawn());
    focus.by_page.resize(pages.0.len(), None);
    let Some(page) = pages.top() else { return };
    let node = Node {
        width: percent(100),
        position_type: PositionType::Absolute,
        top: px(0),
        bottom: px(0),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let body = Node {
        width: percent(100),
        flex_grow: 1.0,
        flex_basis: px(0),
        overflow: Overflow::scroll_y(),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let parts = children![(PageHead, Node::default()), (PageBody, body)];
    commands.spawn((Name::new(format!("{page:?}")), PageRoot(page), node, GlobalZIndex(1), parts));
    commands.run_schedule(page);
    debug!("page={page:?}");
}

/// Pages can also change after the frame's last step, as when a dropped file begins a game.
fn rebuild_page(
    mut commands: Commands,
    pages: Res<Pages>,
    root: Query<&PageRoot>,
    mut outdated: ResMut<Outdated>,
) {
    let is_outdated = std::mem::take(&mut outdated.0);
    if root.single().ok().map(|root| root.0) != pages.top() {
        commands.run_system_cached(open_page);
    } else if let Some(page) = pages.top().filter(|_| is_outdated) {
        commands.run_schedule(page);
    }
}

fn make_room_for_notice(
    notice: Res<NoticeHeight>,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    mut root: Single<&mut Node, With<PageRoot>>,
) {
    let room = px(notice.0 / window.scale_factor() / ui_scale.0);
    root.reborrow().map_unchanged(|node| &mut node.bottom).set_if_neq(room);
}
