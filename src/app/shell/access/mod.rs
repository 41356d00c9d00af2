//! What a screen reader hears: names and focus through AccessKit, and on the web a live region.

mod outline;
mod page_text;

use std::time::Duration;

use accesskit::{Live, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use crate::app::art::Skin;
use crate::app::board::{BoardDealt, TileMarked, TileRevealed, TileView};
use crate::app::game::PlayerMove;
use crate::app::hud::Spoken;
use crate::app::input::Cursor;
use crate::app::platform;
use crate::app::services::{Actions, Alarm, CellsTake, Frame, Mode, Notice, Now, Pages, is_loaded};
use crate::app::ui::{Controls, Focus};
use crate::messages::{Phrase, say};
use crate::rules::{Cell, Look, Move, Tiles};
use crate::session::Topic;

/// Bevy does not wake for a screen reader's request, so it is looked for this often.
const LISTEN_EVERY: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    // With no window, nothing else registers the requests.
    app.add_message::<ActionRequest>()
        .add_message::<MoveTried>()
        .add_observer(|_: On<PlayerMove>, mut tried: MessageWriter<MoveTried>| {
            _ = tried.write(MoveTried)
        })
        .add_plugins((outline::plugin, page_text::plugin))
        .add_systems(Startup, spawn_nodes)
        .add_systems(Update, (listen_for_requests, obey_screen_reader).in_set(Frame::Sense))
        .add_systems(
            Update,
            (follow_focus.pipe(announce), name_language)
                .run_if(is_loaded)
                .after(Frame::Draw)
                .before(Frame::Pace),
        );
}

#[derive(Message)]
struct MoveTried;

/// Stands for the cell under the keyboard's cursor.
#[derive(Component)]
struct CursorCell;

#[derive(Component)]
struct LiveRegion;

fn spawn_nodes(mut commands: Commands) {
    commands.spawn((
        Name::new("CursorCell"),
        CursorCell,
        // Orca is silent when a table's cell changes its name, which is how this one moves.
        AccessibilityNode(accesskit::Node::new(Role::Button)),
    ));
    let mut status = accesskit::Node::new(Role::Status);
    status.set_live(Live::Polite);
    commands.spawn((Name::new("LiveRegion"), LiveRegion, AccessibilityNode(status)));
}

fn listen_for_requests(
    screen_reader: Res<AccessibilityRequested>,
    now: Res<Now>,
    mut alarm: ResMut<Alarm>,
    mut due: Local<Duration>,
) {
    if screen_reader.get() {
        if *due <= **now {
            *due = **now + LISTEN_EVERY;
        }
        alarm.wake_at(*due);
    }
}

fn obey_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    controls: Controls,
    mut actions: ResMut<Actions>,
) {
    for request in requests.read().filter(|request| request.action == accesskit::Action::Click) {
        actions.extend(
            Entity::try_from_bits(request.target_node.0)
                .filter(|&control| controls.is_in_reach(control))
                .and_then(|control| controls.action(control)),
        );
    }
}

fn name_language(skin: Res<Skin>) {
    if skin.is_changed() {
        platform::set_page_language(skin.language.code);
    }
}

fn describe(tiles: &TileView, cell: Cell) -> Phrase {
    let look = match tiles.tile(cell).look(tiles.board.outcome()) {
        Look::Hidden => say!("spoken-hidden"),
        Look::Number(0) => say!("spoken-empty"),
        Look::Number(count) => count.into(),
        Look::Flag => say!("spoken-flag"),
        Look::Question => say!("spoken-question"),
        Look::Mine | Look::HitMine => say!("spoken-mine"),
        Look::WrongFlag => say!("spoken-wrong-flag"),
    };
    say!(
        "spoken-cell",
        row = u32::from(cell.row) + 1,
        column = u32::from(cell.col) + 1,
        look = look
    )
}

/// Gives the name of what has the focus, when that is news to someone at the keyboard.
fn follow_focus(
    mut commands: Commands,
    skin: Res<Skin>,
    pages: Res<Pages>,
    focus: Res<Focus>,
    controls: Controls,
    cursor: Res<Cursor>,
    tiles: Option<TileView>,
    cursor_cell: Single<Entity, With<CursorCell>>,
    labels: Query<&AccessibleLabel>,
    mut input_focus: ResMut<InputFocus>,
    mut last: Local<String>,
) -> Option<String> {
    let label_of = |entity| labels.get(entity).ok().map(|label| label.0.clone());
    let (entity, name) = match tiles
        .filter(|tiles| !pages.is_open() && tiles.size().contains(cursor.0))
    {
        Some(tiles) => (*cursor_cell, skin.words(&describe(&tiles, cursor.0))),
        None => controls.focused(&focus).and_then(|control| Some((control, label_of(control)?)))?,
    };
    if label_of(entity).as_ref() != Some(&name) {
        commands.entity(entity).insert(AccessibleLabel(name.clone()));
    }
    if input_focus.get() != Some(entity) {
        input_focus.set(entity, FocusCause::Navigated);
    }
    let is_news = focus.visible && std::mem::replace(&mut *last, name.clone()) != name;
    is_news.then_some(name).inspect(|name| debug!("focus={name}"))
}

fn announce(
    In(focused): In<Option<String>>,
    mut commands: Commands,
    mut revealed: MessageReader<TileRevealed>,
    mut marked: MessageReader<TileMarked>,
    mut dealt: MessageReader<BoardDealt>,
    mut moved: MessageReader<MoveTried>,
    tiles: Option<TileView>,
    mode: Res<Mode>,
    status: Query<&Spoken, Changed<Spoken>>,
    notice: Res<Notice>,
    skin: Res<Skin>,
    region: Single<Entity, With<LiveRegion>>,
    mut moves_heard: Local<usize>,
) {
    let (opened, marks, dealt) =
        (revealed.read().count(), marked.read().count(), dealt.read().count());
    let (tried, mut news) = (moved.read().count(), Vec::new());
    if let Some(tiles) = tiles.filter(|_| mode.cells != CellsTake::Nothing) {
        let log = tiles.session.moves();
        let is_new = std::mem::replace(&mut *moves_heard, log.len()) != log.len() && dealt == 0;
        // The reason follows with the status.
        let explainer = &tiles.session.explainer;
        if tried > 0 && !is_new && explainer.topic() == Some(Topic::Correction) {
            news.push(say!("spoken-refused"));
        }
        if let Some(made) = log
            .last()
            .map(|played| played.made)
            .filter(|made| is_new && tiles.size().contains(made.cell()))
        {
            news.push(if opened + marks == 0 {
                say!("spoken-nothing")
            } else {
                describe(&tiles, made.cell())
            });
            if opened > 1 || (opened == 1 && matches!(made, Move::Chord(_))) {
                news.push(say!("spoken-opened", count = opened));
            }
        }
    }
    // A desktop's screen reader follows the focus by itself.
    if news.is_empty() && platform::IS_WEB {
        news.extend(focused.map(Phrase::from));
    }
    news.extend(status.iter().map(|spoken| spoken.0.as_str().into()));
    if notice.is_changed() {
        news.extend(notice.headline.iter().chain(&notice.words).cloned());
    }
    if !news.is_empty() {
        let words = skin.words(&Phrase::join(". ", news));
        platform::announce(&words);
        commands.entity(*region).insert(AccessibleLabel(words));
    }
}
