//! What makes a node a control, and finding controls by place and by focus.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};

use super::PageRoot;
use crate::app::services::{Action, IntoAction, Pages};

#[derive(Component)]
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
#[derive(Component, Clone)]
pub struct Adjustable([Action; 2]);

impl Adjustable {
    pub fn new<A: IntoAction>(step: impl Fn(i32) -> A) -> Self {
        Self([-1, 1].map(|by| step(by).into_action()))
    }

    pub fn step(&self, by: i32) -> Action {
        self.0[usize::from(by > 0)].clone()
    }
}

/// A control that takes typing. It turns each key into an action.
#[derive(Component)]
pub struct Typed(pub Box<dyn Fn(Keyed) -> Action + Send + Sync>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyed {
    /// The focus has come to the control.
    Arrive,
    Character(char),
    Erase,
    Confirm,
}

/// While this control is held, it turns the pointer's place along it, from 0 to 1, into an action.
#[derive(Component)]
pub struct Draggable(pub fn(f32) -> Action);

/// Where the pointer and the finger are, in physical pixels, for controls to show it.
#[derive(Resource, Default)]
pub struct Hover {
    pub mouse: Option<Vec2>,
    /// The control on which the mouse button went down.
    pub pressed: Option<Action>,
    pub finger: Option<Vec2>,
}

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
    pressables: Query<'w, 's, &'static Pressable>,
    adjustables: Query<'w, 's, &'static Adjustable>,
    fields: Query<'w, 's, &'static Typed>,
    draggables: Query<'w, 's, (Entity, &'static Pressable, &'static Draggable)>,
    boxes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    focusables: Query<'w, 's, Has<AutoFocus>, With<Focusable>>,
    menus: Query<'w, 's, Entity, With<PageRoot>>,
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
                && self.is_in_reach(entity)
        })
    }

    /// Whether no page covers the control.
    pub fn is_in_reach(&self, control: Entity) -> bool {
        !(self.pages.is_open() && self.covered.contains(self.parents.root_ancestor(control)))
    }

    pub fn action(&self, control: Entity) -> Option<Action> {
        Some(self.pressables.get(control).ok()?.action.clone())
    }

    pub fn action_at(&self, point: Vec2) -> Option<Action> {
        self.action(self.at(point)?)
    }

    pub fn adjustable(&self, control: Entity) -> Option<&Adjustable> {
        self.adjustables.get(control).ok()
    }

    /// `None` for a control that takes no typing.
    pub fn type_into(&self, control: Entity, key: Keyed) -> Option<Action> {
        Some(self.fields.get(control).ok()?.0(key))
    }

    /// What the control with this action does when it is dragged to `point`, if it can be.
    pub fn drag(&self, held: &Action, point: Vec2) -> Option<Action> {
        let (control, _, Draggable(to)) =
            self.draggables.iter().find(|(_, pressable, _)| pressable.action == *held)?;
        let (rect, (node, ..)) = (self.rect(control)?, self.boxes.get(control).ok()?);
        if rect.height() > rect.width() {
            return Some(to(((point.y - rect.min.y) / rect.height()).clamp(0.0, 1.0)));
        }
        let margin = node.padding.min_inset.x;
        Some(to(((point.x - rect.min.x - margin) / (rect.width() - 2.0 * margin)).clamp(0.0, 1.0)))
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
