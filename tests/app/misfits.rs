//! Finds what breaks the rules of the screens: text that overflows, breaks a word or lacks a glyph,
//! and controls that overlap, wrap, are too small for a finger or far too tall for their words.

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use bevy::ui::CalculatedClip;

use crate::harness::*;

/// Layout rounds to whole pixels.
const ROUNDING: f32 = 2.0;

fn rect(world: &World, entity: Entity) -> Rect {
    let (node, place) = (
        world.get::<ComputedNode>(entity).unwrap(),
        world.get::<UiGlobalTransform>(entity).unwrap(),
    );
    Rect::from_center_size(place.translation, node.size)
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inflate(ROUNDING);
    outer.union(inner) == outer
}

impl Player {
    /// Whether the open page is longer than the window.
    pub fn scrolls(&mut self) -> bool {
        let bar = self.named("Scrollbar");
        self.app.world().get::<Node>(bar).unwrap().display != Display::None
    }

    /// What is wrong with the screen.
    pub fn misfits(&mut self) -> Vec<String> {
        let (size, nodes) = (self.settle().window_size(), self.in_sight());
        let world = self.app.world();
        let is_control = |node| {
            world.get::<Outline>(node).is_some() && world.get::<AccessibleLabel>(node).is_some()
        };
        let nodes: Vec<_> = nodes
            .into_iter()
            .filter(|&it| is_control(it) || world.get::<Text>(it).is_some())
            .collect();
        let name = |node| {
            world.get::<Text>(node).map_or_else(
                || world.get::<AccessibleLabel>(node).unwrap().0.clone(),
                |text| text.0.clone(),
            )
        };
        let shown = |node| {
            world
                .get::<CalculatedClip>(node)
                .map_or(rect(world, node), |clip| clip.clip.intersect(rect(world, node)))
        };
        let mut misfits = Vec::new();
        for &node in &nodes {
            let (own, line) = (rect(world, node), lineage(world, node));
            let scrolls = |&node: &Entity| {
                world.get::<Node>(node).unwrap().overflow.y == OverflowAxis::Scroll
            };
            let boxes = line.iter().take_while(|node| !scrolls(node));
            // What takes its parent's margins on purpose need only stay in the window.
            let bleeds = line.iter().position(|&it| {
                matches!(world.get::<Node>(it).unwrap().margin.left, Val::Px(..0.0))
            });
            let boxes = boxes.take(bleeds.map_or(usize::MAX, |place| place + 1));
            let window = if line.iter().any(scrolls) {
                Rect::new(0.0, f32::MIN, size.x, f32::MAX)
            } else {
                Rect::from_corners(Vec2::ZERO, size)
            };
            let unit = world.get::<ComputedNode>(node).unwrap().inverse_scale_factor;
            let glyphs =
                world.get::<TextLayoutInfo>(node).map_or(Vec2::ZERO, |text| text.size / unit);
            // A logo's letter has more leading than its tile has room, but no more ink.
            let is_letter = name(node).chars().count() == 1;
            // A line's width includes the space that it was broken at, so only heights tell.
            let spills = glyphs.y > own.height() + ROUNDING;
            let outgrown = boxes
                .map(|&outer| rect(world, outer))
                .chain([window])
                .find(|&outer| !holds(outer, own));
            let lines =
                world.get::<ComputedTextBlock>(node).into_iter().flat_map(|it| it.buffer().lines());
            let is_forced =
                lines.clone().any(|line| format!("{:?}", line.break_reason()) == "Emergency");
            // Bevy also measures text in that buffer, so its lines count only if they are those drawn.
            let drawn = world.get::<TextLayoutInfo>(node).and_then(|text| text.glyphs.last());
            let count = lines.filter(|line| !line.text_range().is_empty()).count();
            if is_forced && count > 1 && drawn.is_some_and(|last| last.line_index + 1 == count) {
                misfits.push(format!("{:?} breaks a word", name(node)));
            }
            let runs = world.get::<ComputedTextBlock>(node).map(|it| it.buffer().lines());
            let mut runs = runs.into_iter().flatten().flat_map(|line| line.runs());
            // Glyph 0 stands in for a character that no font has.
            if runs.any(|run| run.clusters().any(|it| it.glyphs().any(|glyph| glyph.id == 0))) {
                misfits.push(format!("{:?} has a character that cannot be drawn", name(node)));
            }
            if is_control(node) && (own.size() * unit.max(1.0)).min_element() < 43.5 {
                misfits.push(format!("{:?} is only {}", name(node), own.size()));
            }
            if is_control(node) && world.get::<Node>(line[1]).unwrap().flex_wrap != FlexWrap::NoWrap
            {
                misfits.push(format!("{:?} is in a row that wraps", name(node)));
            }
            let is_button = line.get(1).is_some_and(|&parent| {
                is_control(parent) && world.get::<Children>(parent).unwrap().len() == 1
            });
            if is_button
                && glyphs.y > 0.0
                && (rect(world, line[1]).height() - glyphs.y) * unit > 100.0
            {
                misfits.push(format!("{:?} is on a button that is far too tall", name(node)));
            }
            if !is_letter && (spills || outgrown.is_some()) {
                misfits.push(format!(
                    "{:?} of {glyphs} in {own:?} overflows {outgrown:?}",
                    name(node)
                ));
            }
        }
        let controls: Vec<_> = nodes.iter().copied().filter(|&node| is_control(node)).collect();
        for (place, &one) in controls.iter().enumerate() {
            for &other in &controls[..place] {
                let nested =
                    lineage(world, one).contains(&other) || lineage(world, other).contains(&one);
                if !nested && shown(one).intersect(shown(other)).size().min_element() > ROUNDING {
                    misfits.push(format!("{:?} overlaps {:?}", name(one), name(other)));
                }
            }
        }
        misfits
    }
}
