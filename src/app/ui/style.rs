//! Shows hover, press and focus on controls, and gives picture nodes their pixels.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::{Controls, Focus, Hover, Keyed, Pressable, Tone};
use crate::app::art::{BoardPicture, Painter, Picture, Skin};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (colour_controls, paint_pictures, paint_boards)
            .run_if(resource_exists::<Skin>)
            .after(UiSystems::PostLayout)
            .before(AssetEventSystems),
    );
}

fn colour_controls(
    skin: Res<Skin>,
    hover: Res<Hover>,
    focus: Res<Focus>,
    controls: Controls,
    mut looks: Query<(Entity, &Pressable, &mut BackgroundColor, &mut Outline)>,
) {
    let theme = &skin.theme;
    let touched = hover.finger.and_then(|point| controls.at(point));
    let hovered = hover.mouse.and_then(|point| controls.at(point));
    // A field that takes typing must always show that it does.
    let takes_typing = |&control: &Entity| controls.type_into(control, Keyed::Arrive).is_some();
    let focused = controls.focused(&focus).filter(|control| focus.visible || takes_typing(control));
    for (entity, pressable, mut background, mut outline) in &mut looks {
        let emphasis = match hovered == Some(entity) {
            _ if touched == Some(entity) => 0.2,
            true if hover.pressed.as_ref() == Some(&pressable.action) => 0.2,
            true => 0.1,
            false => 0.0,
        };
        let tinted = |ground, ink| Color::from(ground).mix(&Color::from(ink), emphasis);
        background.set_if_neq(BackgroundColor(match pressable.tone {
            Tone::Primary => tinted(theme.accent, theme.on_accent),
            Tone::Normal => tinted(theme.panel, theme.text),
            Tone::Quiet if skin.is_bevelled() => tinted(theme.background, theme.text),
            Tone::Quiet => Color::from(theme.text_dim).with_alpha(emphasis / 2.0),
        }));
        let color = if focused == Some(entity) { theme.text.into() } else { Color::NONE };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}

fn paint_pictures(
    mut painter: ResMut<Painter>,
    mut images: ResMut<Assets<Image>>,
    mut pictures: Query<
        (&Picture, &ComputedNode, &mut ImageNode),
        Or<(Changed<Picture>, Changed<ComputedNode>)>,
    >,
) {
    for (&picture, node, mut shown) in &mut pictures {
        if !node.is_empty() {
            let image = painter.image(picture, node.size().as_uvec2(), &mut images);
            if shown.image != image {
                shown.image = image;
            }
        }
    }
}

fn paint_boards(
    painter: Res<Painter>,
    mut images: ResMut<Assets<Image>>,
    mut boards: Query<(&BoardPicture, &ComputedNode, &mut ImageNode)>,
) {
    for (board, node, mut shown) in &mut boards {
        // A page is rebuilt when its size or its theme changes, so a picture is painted once.
        if !node.is_empty() && shown.image == ImageNode::default().image {
            shown.image = images.add(painter.sketch(&board.0, node.size().x));
        }
    }
}
