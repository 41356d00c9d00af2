//! No text overflows its box and no two controls overlap, in any language at any interface size.

use accesskit::{Action, NodeId, TreeId};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::CalculatedClip;

use crate::harness::*;
use crate::monkey::sight::{PAGES, translations};

/// Each is the window in which its interface size leaves the least room, or the usual one.
const WINDOWS: [(f32, f32, u32); 6] = [
    (360.0, 640.0, 125),
    (640.0, 360.0, 125),
    (390.0, 844.0, 75),
    (390.0, 844.0, 100),
    (800.0, 600.0, 150),
    (1280.0, 720.0, 200),
];
/// Layout rounds to whole pixels.
const ROUNDING: f32 = 2.0;

fn rect(world: &World, entity: Entity) -> Rect {
    let (node, place) = (
        world.get::<ComputedNode>(entity).unwrap(),
        world.get::<UiGlobalTransform>(entity).unwrap(),
    );
    Rect::from_center_size(place.translation, node.size)
}

fn lineage(world: &World, entity: Entity) -> Vec<Entity> {
    std::iter::successors(Some(entity), |&child| world.get::<ChildOf>(child).map(ChildOf::parent))
        .collect()
}

fn open_page(world: &mut World) -> Option<Entity> {
    let mut roots = world.query_filtered::<(Entity, &Name), (With<Node>, Without<ChildOf>)>();
    roots.iter(world).find(|(_, name)| PAGES.contains(&name.as_str())).map(|(page, _)| page)
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inflate(ROUNDING);
    outer.union(inner) == outer
}

impl Player {
    /// Presses the uncovered control labelled with this message, wherever it is, as a screen reader would.
    pub fn press(&mut self, key: &str) -> &mut Self {
        let text = self.text();
        let (world, labels) = (self.app.world_mut(), translations(key));
        let page = open_page(world);
        let mut controls = world.query_filtered::<(Entity, &AccessibleLabel), With<Outline>>();
        let found: Vec<_> = controls
            .iter(world)
            .filter(|(_, label)| labels.contains(&label.0.as_str()))
            .map(|(control, _)| control)
            .filter(|&control| page.is_none_or(|page| lineage(world, control).contains(&page)))
            .collect();
        let target_node =
            NodeId(found.last().unwrap_or_else(|| panic!("no {key} in {text:?}")).to_bits());
        let request = accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        };
        world.write_message(ActionRequest(request));
        self.frame().frame()
    }

    /// Waits for as long as this message shows.
    fn outwait(&mut self, key: &str) {
        let words = translations(key);
        self.frame().until(|player| !player.text().lines().any(|line| words.contains(&line)));
    }

    /// What is wrong with the screen, once it has been laid out in a window of this size.
    fn misfits(&mut self, size: Vec2) -> Vec<String> {
        self.frame().resize(size.x, size.y).frame();
        let world = self.app.world_mut();
        let page = open_page(world);
        let mut nodes = world.query_filtered::<Entity, Or<(With<Text>, With<Outline>)>>();
        let is_covered = |root| {
            page.is_some_and(|page| {
                page != root && world.get::<Name>(root).unwrap().as_str() != "Notice"
            })
        };
        let nodes: Vec<_> = nodes
            .iter(world)
            .filter(|&node| !is_covered(*lineage(world, node).last().unwrap()))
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
            if !is_letter && (spills || outgrown.is_some()) {
                misfits.push(format!(
                    "{:?} of {glyphs} in {own:?} overflows {outgrown:?}",
                    name(node)
                ));
            }
        }
        let controls: Vec<_> =
            nodes.iter().copied().filter(|&node| world.get::<Outline>(node).is_some()).collect();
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

/// Calls `look` with the name of each screen as it shows.
fn tour(player: &mut Player, mut look: impl FnMut(&mut Player, &str)) {
    let think = |player: &mut Player| (0..6).for_each(|_| _ = player.wait(100));
    look(player.keys("Up Right Right Right Space h h").frame(), "hint");
    player.keys("F3 Space Left Left Left Space").frame();
    think(player);
    look(player, "loss");
    look(player.keys("h").frame(), "proof");
    look(player.keys("y Down Down Down Space").frame().frame().frame(), "answer");
    look(player.drop_file("cut.evf", &[4, 128]), "notice");
    look(player.keys("Esc").frame(), "pause");
    look(player.press("details"), "details");
    player.keys("Esc Esc").frame().press("review");
    player.outwait("status-thinking");
    look(player, "review");
    look(player.keys("Enter").frame(), "puzzle");
    look(player.press("puzzle-answer"), "puzzle answer");
    player.press("puzzle-leave");
    look(player.keys("Esc").frame().press("watch-replay").wait(9000), "replay");
    look(player.press("race-start"), "race");
    look(player.keys("F3").frame().resize(800.0, 800.0).frame().open(1, 4).clear(1000), "win");
    player.keys("F3").frame().open(1, 4).keys("Esc").frame();
    look(player.press("title-screen"), "title");
    for page in ["statistics", "settings", "learn", "calendar", "more"] {
        look(player.press(page), page);
        player.keys("Esc").frame();
    }
    look(player.press("statistics").press("history-all"), "history");
    player.keys("Esc Esc").frame().press("learn").press("puzzles");
    player.outwait("puzzles-reviewing");
    look(player, "puzzles");
    player.keys("Esc Esc").frame();
    look(player.press("more").press("custom"), "custom");
    look(player.keys("F1").frame(), "help");
    look(player.keys("Esc Esc Esc").frame().press("daily").keys("p").frame(), "daily");
    player.keys("Esc").frame().press("title-screen").press("learn").keys("Enter").frame();
    look(player.keys("h h").frame(), "lesson");
    player.drop_file("position.txt", b"3x3x?\nHHH\n121\n000");
    look(player.frame(), "analysis");
    look(player.keys("h").frame(), "analysis proof");
    look(player.press("analyse-setup"), "position");
}

fn check(language: &str, theme: &str) {
    let mut misfits = Vec::new();
    for (width, height, scale) in WINDOWS {
        let config = format!("(accessibility: (ui_scale: {scale}))");
        let mut player =
            Player::configured(&config, BOARD, &format!("--lang {language} --theme {theme}"));
        tour(&mut player, |player, screen| {
            let found = player.misfits(Vec2::new(width, height));
            misfits.extend(
                found
                    .iter()
                    .map(|misfit| format!("{screen} in {width}x{height} at {scale}%: {misfit}")),
            );
        });
    }
    assert!(misfits.is_empty(), "{}", misfits.join("\n"));
}

macro_rules! languages {
    ($($test:ident: $language:literal in $theme:literal,)*) => {
        $(#[test]
        fn $test() {
            check($language, $theme);
        })*

        #[test]
        fn every_language_is_checked() {
            let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/messages")).unwrap();
            assert_eq!(folders.count(), [$($language),*].len());
        }
    };
}

// Each has a theme of its own, since a frame's thickness and a bevel change the room.
languages! {
    english_fits: "en" in "classic",
    polish_fits: "pl" in "dark",
    portuguese_fits: "pt" in "molehill",
    russian_fits: "ru" in "light",
    ukrainian_fits: "uk" in "contrast",
}
