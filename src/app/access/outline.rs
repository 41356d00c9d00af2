//! The interface as a screen reader explores it: in reading order, and without its decoration.

use accesskit::Role;
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::app::state::Pages;
use crate::app::ui::{Pressable, UnderMenus};

pub fn plugin(app: &mut App) {
    // Bevy keeps the order of siblings only where their parent is in the tree too.
    app.register_required_components::<Node, AccessibilityNode>().add_systems(
        PostUpdate,
        // After Bevy's own pass, which lists every image and takes its name away.
        (give_roles, hide_what_is_covered)
            .run_if(|screen_reader: Res<AccessibilityRequested>| screen_reader.get())
            .after(UiSystems::PostLayout)
            .before(AccessibilitySystems::Update),
    );
}

fn give_roles(
    mut nodes: Query<(Entity, &mut AccessibilityNode, Has<Pressable>), With<Node>>,
    names: Query<&AccessibleLabel>,
    texts: Query<&Text>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
) {
    for (entity, mut node, is_control) in &mut nodes {
        let name = names.get(entity).ok().map(|name| name.0.as_str());
        let free_text = || {
            let is_named = parents.iter_ancestors(entity).any(|parent| names.contains(parent));
            texts.get(entity).ok().filter(|_| !is_named).map(|text| text.as_str())
        };
        match name.or_else(free_text) {
            Some(name) if is_control => {
                let inside = texts.iter_many(children.iter_descendants_depth_first(entity));
                let details: Vec<_> =
                    inside.map(|text| text.as_str()).filter(|text| !name.contains(text)).collect();
                node.set_role(Role::Button);
                node.add_action(accesskit::Action::Click);
                node.set_description(details.join(", "));
            }
            Some(words) => {
                node.set_role(Role::Label);
                node.set_value(words);
            }
            // Screen readers pass over it, to its children.
            None => node.set_role(Role::GenericContainer),
        }
    }
}

fn hide_what_is_covered(
    pages: Res<Pages>,
    mut nodes: Query<(&mut AccessibilityNode, Option<&Visibility>, Has<UnderMenus>)>,
) {
    for (mut node, visibility, is_under_menus) in &mut nodes {
        if visibility == Some(&Visibility::Hidden) || (is_under_menus && pages.is_open()) {
            node.set_hidden();
        } else {
            node.clear_hidden();
        }
    }
}
