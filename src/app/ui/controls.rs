//! What makes a node a control, and finding controls by place and by focus.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};

use crate::app::action::{Action, Edit, Field};
use crate::app::settings::Setting;
use crate::app::state::Pages;

#[derive(Component, Clone, Copy)]
#[require(Outline::new(px(2), px(2), Color::NONE))]
pub struct Pressable {
    pub action: Action,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    /// The one obvious thing to do.
    Primary,
    Normal,
    /// No ground until it is pointed at.
    Quiet,
}

/// The keyboard can reach this control.
#[derive(Component)]
pub struct Focusable;

/// The control that has the focus when its page opens.
#[derive(Component)]
pub struct AutoFocus;

/// The left and right keys change this control instead of leaving it.
#[derive(Component, Clone, Copy)]
pub enum Adjustable {
    Setting(Setting),
    Field(Field),
}

impl Adjustable {
    pub fn step(self, by: i32) -> Action {
        match self {
            Self::Setting(setting) => Action::Adjust(setting, by),
            Self::Field(field) => Action::Edit(field, Edit::Add(by)),
        }
    }
}

/// The root of the open page, which scrolls.
#[derive(Component)]
pub struct MenuRoot;

/// A root whose controls an open page puts out of reach.
#[derive(Component)]
pub struct UnderMenus;

#[derive(Resource, Default)]
pub struct Focus {
    /// For each open page, which of its focusable controls has the focus. A number outlives the
    /// rebuilding of a page, where an entity would not.
    pub by_page: Vec<Option<usize>>,
    /// The keyboard was used last, so the focus ring and the board's cursor show.
    pub visible: bool,
}

impl Focus {
    pub fn set(&mut self, index: usize) {
        if let Some(focus) = self.by_page.last_mut() {
            *focus = Some(index);
        }
    }
}

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    pages: Res<'w, Pages>,
    stack: Res<'w, UiStack>,
    pressables: Query<'w, 's, (&'static Pressable, Option<&'static Adjustable>)>,
    boxes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    focusables: Query<'w, 's, Has<AutoFocus>, With<Focusable>>,
    menus: Query<'w, 's, Entity, With<MenuRoot>>,
    covered: Query<'w, 's, (), With<UnderMenus>>,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
}

impl Controls<'_, '_> {
    /// The topmost control at a point in physical pixels.
    pub fn at(&self, point: Vec2) -> Option<Entity> {
        self.stack.uinodes.iter().rev().copied().find(|&entity| {
            self.pressables.contains(entity)
                && self.boxes.get(entity).is_ok_and(|(node, transform, clip)| {
                    node.contains_point(*transform, point)
                        && clip.is_none_or(|clip| clip.clip.contains(point))
                })
                && !(self.pages.is_open()
                    && self.covered.contains(self.parents.root_ancestor(entity)))
        })
    }

    pub fn action(&self, control: Entity) -> Option<Action> {
        Some(self.pressables.get(control).ok()?.0.action)
    }

    pub fn adjustable(&self, control: Entity) -> Option<Adjustable> {
        self.pressables.get(control).ok()?.1.copied()
    }

    /// In physical pixels; `None` before the node's first layout.
    pub fn rect(&self, entity: Entity) -> Option<Rect> {
        let (node, transform, _) = self.boxes.get(entity).ok()?;
        (!node.is_empty()).then(|| Rect::from_center_size(transform.translation, node.size()))
    }

    /// The open page's focusable controls, in reading order.
    pub fn focus_order(&self) -> Vec<Entity> {
        let nodes =
            self.menus.iter().flat_map(|menu| self.children.iter_descendants_depth_first(menu));
        nodes.filter(|&node| self.focusables.contains(node)).collect()
    }

    /// The place in the focus order of `control`, or of the row that holds it.
    pub fn focus_index(&self, control: Entity) -> Option<usize> {
        let order = self.focus_order();
        let mut lineage = std::iter::once(control).chain(self.parents.iter_ancestors(control));
        lineage.find_map(|node| order.iter().position(|&focusable| focusable == node))
    }

    pub fn focused(&self, focus: &Focus) -> Option<Entity> {
        let order = self.focus_order();
        let chosen = focus.by_page.last().copied().flatten().and_then(|index| order.get(index));
        let automatic = || order.iter().find(|&&control| self.focusables.get(control) == Ok(true));
        chosen.or_else(automatic).or(order.first()).copied()
    }
}
