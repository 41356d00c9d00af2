//! Plays the headless app as a person would. Events queue up until `frame`.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use bevy::a11y::ActionRequest;
use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemIdMarker;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::UiStack;
use bevy::window::{WindowEvent, WindowResized};
use minesweeper::{AdjacentCount, AppState, Bookmark, Flagged, GridCell, Mine, Revealed};
use tempfile::TempDir;

use crate::monkey::sight::translations;

pub use bevy::input::mouse::MouseButton::{Left, Middle, Right};

/// Clicking row 1, column 4 opens its corner.
pub const BOARD: &str = "*... .... ..*. *...";

/// A node, its parent, and so on to its root.
pub fn lineage(world: &World, node: Entity) -> Vec<Entity> {
    std::iter::successors(Some(node), |&child| world.get::<ChildOf>(child).map(ChildOf::parent))
        .collect()
}

fn boot(arguments: &[PathBuf], bookmark: Bookmark) -> (App, Entity) {
    let mut app = minesweeper::headless_app(arguments).unwrap();
    let world = app.insert_resource(bookmark).world_mut();
    let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
    (app, window)
}

pub struct Player {
    pub app: App,
    pub window: Entity,
    pub folder: TempDir,
    /// Other folders that must last as long.
    pub others: Vec<TempDir>,
    arguments: Vec<PathBuf>,
}

impl Player {
    /// Starts with this command line, and on this board unless it is empty.
    pub fn configured(config: &str, board: &str, arguments: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let mut arguments: Vec<PathBuf> = arguments.split_whitespace().map(Into::into).collect();
        for (option, text) in [("config", config.to_owned()), ("board", board.replace(' ', "\n"))] {
            if !text.is_empty() {
                fs::write(folder.path().join(option), text).unwrap();
                arguments.extend([format!("--{option}").into(), folder.path().join(option)]);
            }
        }
        if !arguments.contains(&"--data-dir".into()) {
            arguments.extend(["--data-dir".into(), folder.path().join("data")]);
        }
        if !arguments.contains(&"--lang".into()) {
            arguments.extend(["--lang".into(), "en".into()]);
        }
        let (app, window) = boot(&arguments, Bookmark::default());
        let mut player = Self { app, window, folder, others: Vec::new(), arguments };
        player.until(|player| player.state() != AppState::Loading).settle();
        player
    }

    /// As a browser does: the same address again, and only the store and the bookmark kept.
    pub fn reload(&mut self) -> &mut Self {
        let bookmark = self.frame().app.world().resource::<Bookmark>().clone();
        self.app.world_mut().write_message(AppExit::Success);
        self.frame();
        (self.app, self.window) = boot(&self.arguments, bookmark);
        self.until(|player| player.state() != AppState::Loading).settle()
    }

    pub fn start(arguments: &str) -> Self {
        Self::configured("()", "", arguments)
    }

    pub fn on(board: &str) -> Self {
        Self::configured("()", board, "")
    }

    /// One frame, this long after the last.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis)));
        let size = self.window_size();
        self.app.update();
        if self.window_size() != size {
            self.grant_size();
        }
        self
    }

    pub fn frame(&mut self) -> &mut Self {
        self.wait(0)
    }

    /// Runs frames until one changes neither the words, the tiles nor the place of anything.
    pub fn settle(&mut self) -> &mut Self {
        let picture = |player: &mut Self| {
            let (nodes, world) = (player.frame().in_sight(), player.app.world());
            let places: Vec<_> =
                nodes.iter().map(|&it| *world.get::<UiGlobalTransform>(it).unwrap()).collect();
            (places, player.text(), player.count::<Revealed>())
        };
        let mut last = picture(self);
        for _ in 0..100 {
            let now = picture(self);
            if std::mem::replace(&mut last, now.clone()) == now {
                return self;
            }
        }
        panic!("the screen never came to rest: {:?}", self.text());
    }

    /// Runs frames until something that depends on another thread has happened.
    pub fn until(&mut self, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..1500 {
            if done(self) {
                return self;
            }
            self.wait(20);
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("it never happened; the screen says {:?}", self.text());
    }

    /// As [`Self::until`], with no time passing for the game.
    pub fn at_once(&mut self, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        assert!((0..3000).any(|_| done(self.frame())), "it never happened: {:?}", self.text());
        self
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        let window = self.window;
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized { window, width, height });
        self.settle()
    }

    pub fn rescale(&mut self, factor: f32) -> &mut Self {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(factor);
        self.frame().grant_size().frame()
    }

    /// Reports the size that the game gave its window, as a window manager would.
    pub fn grant_size(&mut self) -> &mut Self {
        let (window, Vec2 { x: width, y: height }) = (self.window, self.window_size());
        self.app.world_mut().write_message(WindowResized { window, width, height });
        self
    }

    pub fn window_size(&self) -> Vec2 {
        self.app.world().get::<Window>(self.window).unwrap().size()
    }

    pub fn point(&mut self, position: Vec2) -> &mut Self {
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    /// The board's top-left corner and its cell size, in logical pixels.
    pub fn placement(&mut self) -> (Vec2, f32) {
        let board = self.named("Board");
        let transform = self.app.world().get::<Transform>(board).unwrap();
        (transform.translation.truncate() * Vec2::new(1.0, -1.0), transform.scale.x)
    }

    /// The middle of a cell, from 1.
    pub fn middle(&mut self, row: u8, col: u8) -> Vec2 {
        let (corner, cell) = self.placement();
        corner + (Vec2::new(col.into(), row.into()) - 0.5) * cell
    }

    pub fn hover(&mut self, row: u8, col: u8) -> &mut Self {
        let position = self.middle(row, col);
        self.point(position)
    }

    pub fn down(&mut self, button: MouseButton) -> &mut Self {
        self.send(MouseButtonInput { button, state: ButtonState::Pressed, window: self.window })
    }

    pub fn up(&mut self, button: MouseButton) -> &mut Self {
        self.send(MouseButtonInput { button, state: ButtonState::Released, window: self.window })
    }

    pub fn open(&mut self, row: u8, col: u8) -> &mut Self {
        self.hover(row, col).down(Left).up(Left)
    }

    pub fn flag(&mut self, row: u8, col: u8) -> &mut Self {
        self.hover(row, col).down(Right).up(Right)
    }

    /// Where the topmost control with this label is.
    #[track_caller]
    pub fn control(&mut self, label: &str) -> Rect {
        let world = self.app.world();
        let labelled = |&entity: &Entity| {
            world
                .get::<AccessibleLabel>(entity)
                .is_some_and(|name| name.0 == label || name.0.starts_with(&format!("{label}: ")))
        };
        let found = world.resource::<UiStack>().uinodes.iter().rev().copied().find(labelled);
        let entity = match found {
            Some(entity) => entity,
            None => panic!("no control is called {label} in {:?}", self.text()),
        };
        let node = world.get::<ComputedNode>(entity).unwrap();
        let centre = world.get::<UiGlobalTransform>(entity).unwrap().translation;
        let scale = world.get::<Window>(self.window).unwrap().scale_factor();
        Rect::from_center_size(centre / scale, node.size / scale)
    }

    pub fn has_control(&mut self, label: &str) -> bool {
        let (nodes, world) = (self.in_sight(), self.app.world());
        nodes
            .iter()
            .filter_map(|&node| world.get::<AccessibleLabel>(node))
            .any(|it| it.0.starts_with(label))
    }

    /// Presses the uncovered control labelled with this message, wherever it is, as a screen reader would.
    #[track_caller]
    pub fn press(&mut self, key: &str) -> &mut Self {
        let (labels, nodes, world) = (translations(key), self.in_sight(), self.app.world());
        let is_it = |&node: &Entity| {
            let label = world.get::<Outline>(node).and(world.get::<AccessibleLabel>(node));
            label.is_some_and(|label| labels.contains(&label.0.as_str()))
        };
        let Some(control) = nodes.into_iter().rfind(is_it) else {
            panic!("no {key} in {:?}", self.text())
        };
        self.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node: accesskit::NodeId(control.to_bits()),
            data: None,
        }));
        self.settle()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let position = self.scroll_to(label);
        self.point(position).down(Left).up(Left)
    }

    /// The middle of a control, once the wheel has brought it into the window.
    #[track_caller]
    pub fn scroll_to(&mut self, label: &str) -> Vec2 {
        let (place, height) = (self.control(label), self.window_size().y);
        if place.min.y < self.page().map_or(0.0, |_| 52.0) || place.max.y > height {
            self.point(Vec2::new(place.center().x, height - 2.0));
            let (window, y) = (self.window, height / 2.0 - place.center().y);
            self.send(MouseWheel {
                unit: MouseScrollUnit::Pixel,
                x: 0.0,
                y,
                window,
                phase: TouchPhase::Moved,
            })
            .frame();
        }
        self.control(label).center()
    }

    pub fn key_event(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
    ) -> &mut Self {
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        })
    }

    /// Key names or single characters, separated by spaces.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let key = match name {
                "Up" => Key::ArrowUp,
                "Down" => Key::ArrowDown,
                "Left" => Key::ArrowLeft,
                "Right" => Key::ArrowRight,
                "Enter" => Key::Enter,
                "Space" => Key::Space,
                "Esc" => Key::Escape,
                "Tab" => Key::Tab,
                "Backspace" => Key::Backspace,
                "F1" => Key::F1,
                "F2" => Key::F2,
                "F3" => Key::F3,
                character => Key::Character(character.into()),
            };
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.key_event(
                    KeyCode::Unidentified(NativeKeyCode::Unidentified),
                    key.clone(),
                    state,
                );
            }
        }
        self
    }

    pub fn state(&self) -> AppState {
        *self.app.world().resource::<State<AppState>>().get()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    /// All but those that Bevy makes of resources and cached systems.
    pub fn entities(&mut self) -> usize {
        let world = self.app.world_mut();
        let mut all = world.query_filtered::<(), (Without<IsResource>, Without<SystemIdMarker>)>();
        all.iter(world).count()
    }

    pub fn draw(&mut self, symbol: impl Fn(u8, bool, bool, bool) -> char) -> String {
        let world = self.app.world_mut();
        let mut tiles =
            world.query::<(&GridCell, &AdjacentCount, Has<Mine>, Has<Revealed>, Has<Flagged>)>();
        let mut tiles: Vec<_> = tiles.iter(world).collect();
        tiles.sort_by_key(|(cell, ..)| (cell.row, cell.col));
        let rows = tiles.chunk_by(|a, b| a.0.row == b.0.row).map(|row| {
            row.iter()
                .map(|&(_, count, mine, revealed, flagged)| {
                    symbol(count.0, mine, revealed, flagged)
                })
                .collect()
        });
        rows.collect::<Vec<String>>().join(" ")
    }

    /// The tile entities as the player knows them, with `!` for an opened mine.
    pub fn board(&mut self) -> String {
        self.draw(|count, mine, revealed, flagged| match (revealed, flagged) {
            (true, _) if mine => '!',
            (true, _) => char::from(b'0' + count),
            (_, true) => 'F',
            _ => '_',
        })
    }

    pub fn mines(&mut self) -> String {
        self.draw(|_, mine, _, _| if mine { '*' } else { '.' })
    }

    pub fn named(&mut self, wanted: &str) -> Entity {
        let world = self.app.world_mut();
        let found =
            world.query::<(Entity, &Name)>().iter(world).find(|(_, name)| name.as_str() == wanted);
        found.unwrap_or_else(|| panic!("nothing is named {wanted}")).0
    }

    /// What the counter (`MinesLeft`), the timer (`Seconds`) or the `Smiley` shows.
    pub fn hud(&mut self, name: &str) -> String {
        let entity = self.named(name);
        let label = &self.app.world().get::<AccessibleLabel>(entity).unwrap().0;
        label.rsplit(": ").next().unwrap().to_owned()
    }

    /// The nodes that take room and that no page covers, from the back to the front.
    pub fn in_sight(&mut self) -> Vec<Entity> {
        let (has_page, world) = (self.page().is_some(), self.app.world());
        let is_seen = |&node: &Entity| {
            let root = *lineage(world, node).last().unwrap();
            let is_over_board = world.get::<GlobalZIndex>(root).is_some_and(|layer| layer.0 > 0);
            (is_over_board || !has_page)
                && world.get::<ComputedNode>(node).is_some_and(|it| !it.is_empty())
                && world.get::<InheritedVisibility>(node).is_some_and(|it| it.get())
        };
        world.resource::<UiStack>().uinodes.iter().copied().filter(is_seen).collect()
    }

    /// All that can be read, or scrolled to.
    pub fn text(&mut self) -> String {
        let (nodes, world) = (self.in_sight(), self.app.world_mut());
        let mut texts = world.query::<(&Text, Option<&Children>)>();
        let whole = |(text, spans): (&Text, Option<&Children>)| {
            let spans = spans.into_iter().flatten().filter_map(|&span| world.get::<TextSpan>(span));
            spans.fold(text.0.clone(), |words, span| words + &span.0) + "\n"
        };
        texts.iter_many(world, nodes).map(whole).collect()
    }

    /// Waits for the solver if need be, with no time passing for the game.
    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let is_seen =
            self.text().contains(words) || (0..500).any(|_| self.frame().text().contains(words));
        assert!(is_seen, "{words:?} is not in:\n{}", self.text());
        self
    }
}
