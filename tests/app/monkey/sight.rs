//! Finding pages and controls in whatever language and window the monkey has left behind.

use std::fs;
use std::sync::LazyLock;

use bevy::prelude::*;
use bevy::ui::UiStack;

use crate::harness::*;

pub const PAGES: [&str; 18] = [
    "Title",
    "Custom",
    "Pause",
    "Settings",
    "Help",
    "Learn",
    "More",
    "Result",
    "Statistics",
    "Position",
    "Tools",
    "GameSettings",
    "HouseRules",
    "Calendar",
    "History",
    "Question",
    "Picture",
    "UnsureCell",
];

/// The key and the words of every one-line message, in every language.
static MESSAGES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/messages")).unwrap();
    let files = folders.flat_map(|folder| folder.unwrap().path().read_dir().unwrap());
    let text: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let messages = text.lines().filter_map(|line| line.split_once(" = "));
    messages.map(|(key, words)| (key.into(), words.into())).collect()
});

pub fn translations(key: &str) -> Vec<&'static str> {
    let found = MESSAGES.iter().filter(|(known, _)| known == key);
    let found: Vec<_> = found.map(|(_, words)| words.as_str()).collect();
    assert!(!found.is_empty(), "no message is called {key}");
    found
}

impl Player {
    fn root(&mut self, names: &[&'static str]) -> Option<(Entity, &'static str)> {
        let world = self.app.world_mut();
        let mut roots = world.query_filtered::<(Entity, &Name), (With<Node>, Without<ChildOf>)>();
        roots.iter(world).find_map(|(root, name)| {
            Some((root, *names.iter().find(|&&wanted| wanted == name.as_str())?))
        })
    }

    pub fn page(&mut self) -> Option<&'static str> {
        self.root(&PAGES).map(|(_, page)| page)
    }

    pub fn is_racing(&mut self) -> bool {
        let world = self.app.world_mut();
        world.query::<&Name>().iter(world).any(|name| name.as_str() == "Lane")
    }

    pub fn shows_notice(&mut self) -> bool {
        let world = self.app.world_mut();
        world.query::<&Name>().iter(world).any(|name| name.as_str() == "Notice")
    }

    /// The label and the middle of each control that no page covers.
    pub fn controls(&mut self) -> Vec<(String, Vec2)> {
        let page = self.root(&PAGES).map(|(page, _)| page);
        let world = self.app.world();
        let scale = world.get::<Window>(self.window).unwrap().scale_factor();
        let describe = |&node: &Entity| {
            let parent = |&child: &Entity| world.get::<ChildOf>(child).map(ChildOf::parent);
            let root = std::iter::successors(Some(node), parent).last();
            // Every control has an outline, for its focus ring.
            world.get::<Outline>(node).filter(|_| page.is_none() || root == page)?;
            let label = world.get::<AccessibleLabel>(node)?.0.clone();
            Some((label, world.get::<UiGlobalTransform>(node)?.translation / scale))
        };
        world.resource::<UiStack>().uinodes.iter().filter_map(describe).collect()
    }

    /// The middle of the control that is labelled with this message.
    pub fn find(&mut self, key: &str) -> Option<Vec2> {
        let labels = translations(key);
        let mut controls = self.controls().into_iter();
        controls.find(|(label, _)| labels.contains(&label.as_str())).map(|(_, middle)| middle)
    }

    /// Clicks a control, in a larger window if it is out of sight or may be under a notice.
    pub fn choose(&mut self, key: &str) -> &mut Self {
        self.grant_size().wait(500);
        let screen = Rect::from_corners(Vec2::ONE, self.window_size() - 1.0);
        let cramped = self.window_size().min_element() < 300.0 || self.shows_notice();
        if cramped || self.find(key).is_none_or(|middle| !screen.contains(middle)) {
            self.resize(1200.0, 2400.0);
        }
        let middle = self.find(key).unwrap_or_else(|| panic!("no {key} in {:?}", self.text()));
        self.point(middle).down(Left).up(Left).frame()
    }
}
