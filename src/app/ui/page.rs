//! Shows the page on top of the stack. A page is a system that fills a [`Sheet`], and it is run
//! again when what it shows changes.

use bevy::ecs::system::{SystemId, SystemParam};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{Focus, GAP, NoticeHeight, Ui, column};
use crate::app::art::Skin;
use crate::app::base::{
    AppState, Frame, Page, Pages, Phase, Screen, Settings, Step, StorageChanged,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Builders>()
        .init_resource::<Outdated>()
        .init_resource::<Overscroll>()
        .add_systems(OnEnter(AppState::Menu), |mut focus: ResMut<Focus>| focus.by_page.clear())
        .add_systems(Step, open_page.run_if(resource_changed::<Pages>).in_set(Phase::Page))
        // Once a frame, so that the next click in this frame finds the controls where they were.
        .add_systems(Update, (rebuild_page, make_room_for_notice).chain().in_set(Frame::Draw))
        .add_observer(|_: On<StorageChanged>, mut outdated: ResMut<Outdated>| outdated.0 = true)
        .rebuild_pages_on::<Skin>()
        .rebuild_pages_on::<Settings>()
        .rebuild_pages_on::<Screen>();
}

/// The root of the open page, which scrolls.
#[derive(Component)]
pub struct PageRoot;

/// How far the player has tried to scroll past an end of the page, in the units of UI nodes. A list
/// that is too long to be laid out whole takes it, and turns its rows.
#[derive(Resource, Default)]
pub struct Overscroll(pub f32);

#[derive(Resource, Default)]
struct Builders(HashMap<Page, SystemId>);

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
        let builder = self.register_system(build);
        self.world_mut().resource_mut::<Builders>().0.insert(page, builder);
        self
    }

    fn rebuild_pages_on<R: Resource>(&mut self) -> &mut Self {
        let outdate = |mut outdated: ResMut<Outdated>| outdated.0 = true;
        self.add_systems(
            Update,
            outdate.run_if(resource_exists_and_changed::<R>).in_set(Frame::Layout),
        )
    }
}

/// What a page is built on.
#[derive(SystemParam)]
pub struct Sheet<'w, 's> {
    commands: Commands<'w, 's>,
    skin: Res<'w, Skin>,
    screen: Res<'w, Screen>,
    root: Single<'w, 's, Entity, With<PageRoot>>,
}

impl Sheet<'_, '_> {
    /// The page's empty column, and the room that it has.
    pub fn open(&mut self) -> (Ui<'_>, Screen) {
        self.open_within(if self.screen.is_squat() { 720.0 } else { 460.0 })
    }

    /// For a page that has two columns where the screen is wide.
    pub fn open_wide(&mut self) -> (Ui<'_>, Screen) {
        self.open_within(self.wide_width())
    }

    /// That of a column of [`Self::open_wide`].
    pub fn column_width(&self) -> f32 {
        let inside = self.wide_width().min(self.screen.size.x) - 4.0 * GAP;
        if self.screen.is_wide() { (inside - 3.0 * GAP) / 2.0 } else { inside }
    }

    fn wide_width(&self) -> f32 {
        if self.screen.is_wide() { 960.0 } else { 560.0 }
    }

    pub fn open_within(&mut self, width: f32) -> (Ui<'_>, Screen) {
        let node = Node {
            // A width in percent would have its text measured before it is known how that wraps.
            width: px(width.min(self.screen.size.x)),
            // Centres a short page, and lets a long one start at the top.
            margin: UiRect::vertical(Val::Auto),
            padding: UiRect::all(px(2.0 * GAP)),
            flex_shrink: 0.0,
            ..column(GAP)
        };
        let ground = BackgroundColor(self.skin.theme.background.into());
        self.commands.entity(*self.root).despawn_children().insert(ground);
        (Ui::refill(self.commands.spawn((node, ChildOf(*self.root))), &self.skin), *self.screen)
    }
}

fn open_page(
    mut commands: Commands,
    pages: Res<Pages>,
    builders: Res<Builders>,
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
        overflow: Overflow::scroll_y(),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    commands.spawn((Name::new(page.0), PageRoot, node, GlobalZIndex(1)));
    commands.run_system(builders.0[&page]);
    debug!("page={}", page.0);
}

/// Pages can also change after the frame's last step, as when a dropped file begins a game.
fn rebuild_page(
    mut commands: Commands,
    pages: Res<Pages>,
    builders: Res<Builders>,
    root: Query<&Name, With<PageRoot>>,
    mut outdated: ResMut<Outdated>,
) {
    let is_outdated = std::mem::take(&mut outdated.0);
    if root.single().ok().map(Name::as_str) != pages.top().map(|page| page.0) {
        commands.run_system_cached(open_page);
    } else if let Some(page) = pages.top().filter(|_| is_outdated) {
        commands.run_system(builders.0[&page]);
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
