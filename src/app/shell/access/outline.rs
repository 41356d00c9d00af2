//! The interface as a screen reader explores it: in reading order, and without its decoration.

use accesskit::Role;
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::app::ui::Pressable;

pub fn plugin(app: &mut App) {
    // Bevy keeps the order of siblings only where their parent is in the tree too.
    app.register_required_components::<Node, AccessibilityNode>().add_systems(
        PostUpdate,
        // After Bevy's own pass, which lists every image and takes its name away.
        (give_roles, hide_the_invisible)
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
            let text = texts.get(entity).ok()?;
            let is_named = parents.iter_ancestors(entity).any(|parent| names.contains(parent));
            (!is_named).then_some(text.as_str())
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

/// Only for what never comes back, unlike the bars under a menu: Orca takes a node that was once
/// hidden for dead, and says no more about it.
fn hide_the_invisible(mut nodes: Query<(&mut AccessibilityNode, &Visibility)>) {
    for (mut node, visibility) in &mut nodes {
        if visibility == Visibility::Hidden {
            node.set_hidden();
        }
    }
}
