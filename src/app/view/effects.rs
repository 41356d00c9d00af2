//! Short-lived sprites over the grid.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::RngExt;

use super::{Paint, Stage, middle};
use crate::app::art::Skin;
use crate::app::art::{Mark, Painter, Picture, TileArt};
use crate::app::layout::Placement;
use crate::app::services::{Alarm, Now};
use crate::rules::{Cell, Look};

/// Smaller cells than this, in physical pixels, are too many to animate and too small to matter.
const SMALLEST_ANIMATED: f32 = 10.0;
const CONFETTI: usize = 120;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, animate.in_set(Paint::Tiles));
}

#[derive(Clone, Copy)]
pub enum Effect {
    /// The cover shrinks away.
    Uncover,
    /// The tile swells and settles.
    Pop(Look),
    Blast,
    /// Where it would be at the end without gravity, how far gravity drags it, and how it turns.
    Confetti {
        throw: Vec2,
        fall: f32,
        spin: f32,
    },
}

#[derive(Component)]
struct Playing {
    effect: Effect,
    place: Vec2,
    start: Duration,
    length: Duration,
}

#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    commands: Commands<'w, 's>,
    now: Res<'w, Now>,
    placement: Res<'w, Placement>,
    skin: Res<'w, Skin>,
    painter: ResMut<'w, Painter>,
    images: ResMut<'w, Assets<Image>>,
    stage: Single<'w, 's, Entity, With<Stage>>,
}

impl Effects<'_, '_> {
    pub fn play(&mut self, effect: Effect, cell: Cell, length: Duration) {
        if self.placement.cell < SMALLEST_ANIMATED || !self.placement.shows(cell) {
            return;
        }
        let picture = match effect {
            Effect::Pop(look) => Picture::Tile(look.into()),
            Effect::Blast => Picture::Mark(Mark::Blast),
            _ => Picture::Tile(TileArt::HIDDEN),
        };
        let image =
            self.painter.image(picture, UVec2::splat(self.placement.cell as u32), &mut self.images);
        self.spawn(
            Sprite { image, custom_size: Some(Vec2::ONE), ..default() },
            effect,
            middle(cell),
            length,
        );
    }

    /// Two bursts from the bottom corners of as much of the board as shows.
    pub fn throw_confetti(&mut self, length: Duration) {
        let Placement { origin, cell, scale, viewport, .. } = *self.placement;
        let shown = self.placement.board().intersect(viewport);
        let area = shown.size().max(Vec2::splat(240.0 * scale)) / cell;
        let mut rng = rand::rng();
        for piece in 0..CONFETTI {
            let (x, inward) = if piece % 2 == 0 { (shown.min.x, 1.0) } else { (shown.max.x, -1.0) };
            let place = Vec2::new(x - origin.x, origin.y - shown.max.y) / cell;
            let throw =
                area * Vec2::new(inward * rng.random_range(0.1..1.0), rng.random_range(1.6..3.6));
            let effect =
                Effect::Confetti { throw, fall: area.y * 3.0, spin: rng.random_range(-14.0..14.0) };
            let theme = &self.skin.theme;
            let colour = theme.digits[..6].get(piece / 2 % 7).copied().unwrap_or(theme.face);
            let sprite = Sprite::from_color(colour, Vec2::new(11.0, 6.0) * scale / cell);
            self.spawn(sprite, effect, place, length.mul_f32(rng.random_range(0.7..1.0)));
        }
    }

    fn spawn(&mut self, sprite: Sprite, effect: Effect, place: Vec2, length: Duration) {
        self.commands.spawn((
            sprite,
            Playing { effect, place, start: **self.now, length },
            ChildOf(*self.stage),
        ));
    }
}

fn animate(
    mut commands: Commands,
    now: Res<Now>,
    mut alarm: ResMut<Alarm>,
    mut sprites: Query<(Entity, &Playing, &mut Transform, &mut Sprite)>,
) {
    for (entity, playing, mut transform, mut sprite) in &mut sprites {
        let age = now.saturating_sub(playing.start);
        if age >= playing.length {
            commands.entity(entity).despawn();
            continue;
        }
        alarm.keep_awake();
        let t = age.div_duration_f32(playing.length);
        let eased = EaseFunction::CubicOut.sample_clamped(t);
        *transform = Transform::from_translation(playing.place.extend(1.0));
        let (scale, alpha) = match playing.effect {
            // It starts see-through, so the number can be read in the very frame of the click.
            Effect::Uncover => (1.0 - 0.6 * eased, 0.6 * (1.0 - eased)),
            Effect::Pop(_) => (1.0 + 0.24 * (PI * eased).sin(), 1.0),
            Effect::Blast => (0.7 + 1.5 * eased, 1.0 - eased),
            Effect::Confetti { throw, fall, spin } => {
                transform.translation +=
                    Vec3::new(throw.x * eased, throw.y * t - fall * t * t, 1.0);
                transform.rotate_z(spin * t);
                (1.0, (4.0 * (1.0 - t)).min(1.0))
            }
        };
        transform.scale = Vec3::new(scale, scale, 1.0);
        sprite.color.set_alpha(alpha);
    }
}
