//! The screen's words for a browser, whose screen readers see nothing in a canvas.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::UiStack;

use crate::app::platform;
use crate::app::ui::Controls;

pub fn plugin(app: &mut App) {
    if platform::IS_WEB {
        app.add_systems(Last, describe_page.run_if(may_read_otherwise));
    }
}

type Reworded = Or<(
    Changed<TextLayoutInfo>,
    Changed<AccessibleLabel>,
    Changed<InheritedVisibility>,
    Changed<ComputedNode>,
)>;

/// Most frames of a game change only the board and the clock's picture.
fn may_read_otherwise(
    reworded: Query<(), (With<Node>, Reworded)>,
    mut removed: RemovedComponents<Node>,
) -> bool {
    removed.read().count() > 0 || !reworded.is_empty()
}

/// The name of each control and every text that it does not hold already, in reading order.
fn describe_page(
    stack: Res<UiStack>,
    controls: Controls,
    nodes: Query<(&ComputedNode, &InheritedVisibility, Option<&AccessibleLabel>, Option<&Text>)>,
    spans: Query<&TextSpan>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
    mut described: Local<Vec<String>>,
) {
    let roots = stack.uinodes.iter().copied().filter(|&node| !parents.contains(node));
    let in_order = roots
        .filter(|&root| controls.is_in_reach(root))
        .flat_map(|root| [root].into_iter().chain(children.iter_descendants_depth_first(root)));
    let name_of = |entity| Some(nodes.get(entity).ok()?.2?.0.as_str());
    let words_of = |entity| {
        let (node, visible, _, text) = nodes.get(entity).ok()?;
        let whole_text = || {
            let rest = spans.iter_many(children.iter_descendants(entity));
            Some(rest.fold(text?.0.clone(), |so_far, span| so_far + span))
        };
        let words = name_of(entity).map(String::from).or_else(whole_text)?;
        // A name stands for all that is inside it, unless a control shows more than its name.
        let is_said = parents.iter_ancestors(entity).any(|outer| {
            let says = |name: &str| controls.action(outer).is_none() || name.contains(words.trim());
            name_of(outer).is_some_and(says)
        });
        (visible.get() && !node.is_empty() && !is_said && !words.is_empty()).then_some(words)
    };
    let lines: Vec<_> = in_order.filter_map(words_of).collect();
    if *described != lines {
        platform::describe_page(lines.clone());
        *described = lines;
    }
}
