//! A banner for something that went wrong while the game goes on.

use std::time::Duration;

use bevy::prelude::*;

use super::{GAP, Skin, Tone, Type, column, row};
use crate::app::action::Action;
use crate::app::art::Icon;
use crate::app::pacing::{Alarm, Now};
use crate::app::state::{Frame, Phase, Step};
use crate::messages::{self, say};
use crate::solver::Undealable;

const BRIEF: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire_notice.in_set(Frame::Layout))
        .add_systems(Step, dismiss_notice.in_set(Phase::Act))
        .add_systems(
            Update,
            show_notice
                .run_if(resource_changed::<Notice>.or_else(resource_exists_and_changed::<Skin>))
                .in_set(Frame::Draw),
        );
}

/// A problem and its detail, a brief word with none, or nothing.
#[derive(Resource, Default)]
pub struct Notice(Option<(String, Option<String>)>);

impl Notice {
    pub fn new(headline: String, detail: String) -> Self {
        Self(Some((headline, Some(detail))))
    }

    /// Good news, which goes away by itself.
    pub fn brief(words: String) -> Self {
        Self(Some((words, None)))
    }

    pub fn words(&self) -> Option<String> {
        self.0.as_ref().map(|(headline, detail)| {
            format!("{headline} {}", detail.as_deref().unwrap_or_default())
        })
    }

    pub fn undealable(cause: &Undealable) -> Self {
        Self::refused(messages::refusal(cause))
    }

    pub fn refused(reason: String) -> Self {
        Self::new(say!("refused"), reason)
    }

    /// A refusal is stale once a board has been accepted.
    pub fn withdraw_refusal(&mut self) {
        self.0.take_if(|(headline, _)| *headline == say!("refused"));
    }

    pub fn about_config(problem: Option<String>) -> Self {
        problem.map_or_else(Self::default, |problem| Self::new(say!("config-problem"), problem))
    }
}

#[derive(Component)]
struct Banner;

fn dismiss_notice(mut actions: MessageReader<Action>, mut notice: ResMut<Notice>) {
    if actions.read().filter(|&&action| action == Action::DismissNotice).count() > 0 {
        notice.0 = None;
    }
}

fn expire_notice(
    now: Res<Now>,
    mut notice: ResMut<Notice>,
    mut alarm: ResMut<Alarm>,
    mut due: Local<Duration>,
) {
    if notice.is_changed() {
        *due = **now + BRIEF;
    }
    match notice.0 {
        Some((_, None)) if *due <= **now => notice.0 = None,
        Some((_, None)) => alarm.wake_at(*due),
        _ => {}
    }
}

fn show_notice(
    mut commands: Commands,
    notice: Res<Notice>,
    skin: Res<Skin>,
    old: Query<Entity, With<Banner>>,
) {
    old.iter().for_each(|banner| commands.entity(banner).despawn());
    let Some((headline, detail)) = notice.0.clone() else { return };
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(GAP),
        right: px(GAP),
        bottom: px(GAP),
        padding: UiRect::axes(px(1.5 * GAP), px(GAP)),
        ..row(GAP)
    };
    // Paths have no spaces to break at.
    let wrap = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
    let problem =
        detail.is_some().then(|| skin.text(headline.clone(), Type::Strong, skin.theme.danger));
    commands.spawn((
        Name::new("Notice"),
        Banner,
        GlobalZIndex(2),
        skin.control(&headline, Action::DismissNotice, Tone::Normal, node),
        children![
            (
                Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(2.0) },
                Children::spawn((
                    SpawnIter(problem.into_iter()),
                    Spawn((
                        skin.text(detail.unwrap_or(headline.clone()), Type::Small, skin.theme.text),
                        wrap
                    )),
                )),
            ),
            skin.icon(Icon::Close, skin.theme.text_dim),
        ],
    ));
}
