//! What a screen reader hears: names and focus through AccessKit, and on the web a live region.

mod outline;

use std::time::Duration;

use accesskit::{Live, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::action::Action;
use super::board::{BoardDealt, TileMarked, TileRevealed, TileView};
use super::host;
use super::hud::Spoken;
use super::input::Cursor;
use super::pacing::{Alarm, Now};
use super::state::{Frame, Pages};
use super::ui::{Controls, Focus, Notice};
use crate::messages::say;
use crate::rules::{Cell, Look, Move, Tiles};

/// Bevy does not wake for a screen reader's request, so it is looked for this often.
const LISTEN_EVERY: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    // With no window, nothing else registers the requests.
    app.add_message::<ActionRequest>()
        .add_plugins(outline::plugin)
        .add_systems(Startup, spawn_nodes)
        .add_systems(Update, (listen_for_requests, obey_screen_reader).in_set(Frame::Sense))
        .add_systems(Update, (follow_focus.pipe(announce)).after(Frame::Draw).before(Frame::Pace));
}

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
    mut actions: MessageWriter<Action>,
) {
    for request in requests.read().filter(|request| request.action == accesskit::Action::Click) {
        actions.write_batch(
            Entity::try_from_bits(request.target_node.0)
                .and_then(|control| controls.action(control)),
        );
    }
}

fn describe(tiles: &TileView, cell: Cell) -> String {
    let look = match tiles.tile(cell).look(tiles.board.outcome()) {
        Look::Hidden => say!("spoken-hidden"),
        Look::Number(0) => say!("spoken-empty"),
        Look::Number(count) => count.to_string(),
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
        Some(tiles) => (*cursor_cell, describe(&tiles, cursor.0)),
        None => controls.focused(&focus).and_then(|control| Some((control, label_of(control)?)))?,
    };
    if label_of(entity).as_ref() != Some(&name) {
        commands.entity(entity).insert(AccessibleLabel(name.clone()));
    }
    if input_focus.get() != Some(entity) {
        input_focus.set(entity, FocusCause::Navigated);
    }
    (focus.visible && std::mem::replace(&mut *last, name.clone()) != name).then_some(name)
}

fn announce(
    In(focused): In<Option<String>>,
    mut commands: Commands,
    mut revealed: MessageReader<TileRevealed>,
    mut marked: MessageReader<TileMarked>,
    mut dealt: MessageReader<BoardDealt>,
    tiles: Option<TileView>,
    status: Query<&Spoken, Changed<Spoken>>,
    notice: Res<Notice>,
    region: Single<Entity, With<LiveRegion>>,
    mut moves_heard: Local<usize>,
) {
    let (opened, marks, dealt) =
        (revealed.read().count(), marked.read().count(), dealt.read().count());
    let mut news = Vec::new();
    if let Some(tiles) = tiles.filter(|tiles| !tiles.board.identity().watched) {
        let log = tiles.board.log();
        let is_new = std::mem::replace(&mut *moves_heard, log.len()) != log.len() && dealt == 0;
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
    if news.is_empty() && host::IS_WEB {
        news.extend(focused);
    }
    news.extend(status.iter().map(|spoken| spoken.0.clone()));
    news.extend(notice.words().filter(|_| notice.is_changed()));
    if !news.is_empty() {
        let words = news.join(". ");
        host::announce(&words);
        commands.entity(*region).insert(AccessibleLabel(words));
    }
}
