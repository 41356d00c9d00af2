//! The page that sets a picture beside its reading, and the one that asks about an unsure cell.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;

use super::drawing::Drawing;
use super::palette::{LOOKS, name_of};
use super::picture::{Mend, NameCell, Proceed, Scanned};
use crate::app::art::{Icon, Mark, Sketch};
use crate::app::services::{IntoAction, Navigate, Page};
use crate::app::ui::{
    AddPage, Adjustable, AutoFocus, GAP, Sheet, Tone, Type, Ui, centred, column, grid, row,
};
use crate::messages::say;
use crate::screenshot::{Screenshot, Side};

/// A piece of the picture has this many pixels to a unit of UI nodes, to be sharp on a phone.
const SHARPNESS: f32 = 2.0;
/// How many cells show around an unsure one, and around the grid.
const AROUND_CELL: f32 = 1.0;
const AROUND_GRID: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.add_page(Page::Picture, build_comparison)
        .add_page(Page::UnsureCell, build_question)
        .rebuild_pages_on::<Scanned>();
}

fn rect([left, top, right, bottom]: [f32; 4]) -> Rect {
    Rect::new(left, top, right, bottom)
}

fn within(picture: &Screenshot, area: Rect) -> Rect {
    let [width, height] = picture.sides().map(|side| side as f32);
    area.intersect(Rect::new(0.0, 0.0, width, height))
}

/// As much of `around` as the picture has, in a slot of a fixed size, with a frame round `framed`.
fn add_piece(
    parent: &mut Ui,
    images: &mut Assets<Image>,
    picture: &Screenshot,
    [around, framed]: [Rect; 2],
    room: Vec2,
) {
    let shown = within(picture, around);
    let scale = (room / shown.size()).min_element();
    let pixels = (shown.size() * scale * SHARPNESS).as_uvec2().max(UVec2::ONE);
    let piece = picture.piece([shown.min.x, shown.min.y, shown.max.x, shown.max.y], pixels.into());
    let image = images.add(Image::from_dynamic(piece.into(), true, RenderAssetUsages::default()));
    let sized =
        |size: Vec2| Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..centred() };
    let (corner, theme) = ((framed.min - shown.min) * scale - 2.0, &parent.skin.theme);
    let frame = Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        border: UiRect::all(px(3)),
        ..sized(framed.size() * scale + 4.0)
    };
    parent
        .add(Node { align_self: AlignSelf::Center, ..sized(room) })
        .add((Name::new("Screenshot"), sized(shown.size() * scale), ImageNode::new(image)))
        .add((
            frame,
            BorderColor::all(theme.accent),
            Outline::new(px(1), px(0), theme.on_accent.into()),
        ));
}

fn build_question(
    mut sheet: Sheet,
    scanned: Option<Res<Scanned>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut page, screen) = sheet.open(say!("picture-question"));
    let Some((Scanned { picture, reading, .. }, group)) =
        scanned.as_deref().and_then(|it| Some((it, it.reading.questions.first()?)))
    else {
        return;
    };
    let cell = group[0];
    let mut piece = |list: &mut Ui| {
        let rects = [AROUND_CELL, 0.0].map(|around| rect(reading.bounds_of(cell, around)));
        add_piece(list, &mut images, picture, rects, Vec2::splat(180.0));
    };
    let mut choices = |list: &mut Ui| {
        let mut tiles = list.add(Node {
            column_gap: px(2),
            row_gap: px(2),
            ..grid(if list.room < 290.0 { 4 } else { 6 })
        });
        for look in LOOKS {
            tiles
                .entry(
                    &name_of(look),
                    NameCell(cell, look),
                    Tone::Normal,
                    Node { min_height: px(52), ..centred() },
                )
                .with_if(look == reading.cells.look(cell), AutoFocus)
                .tile(look);
        }
        list.small_button(say!("picture-compare"), Navigate::To(Page::Picture), Tone::Normal);
        list.note(say!(
            "picture-question-note",
            alike = group.len(),
            left = reading.questions.len()
        ));
    };
    page.columns(screen.is_wide() || screen.is_squat(), [&mut piece, &mut choices]);
}

fn build_comparison(
    mut sheet: Sheet,
    scanned: Option<Res<Scanned>>,
    drawing: Option<Res<Drawing>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut page, screen) = sheet.open(say!("picture"));
    let Some(Scanned { picture, reading, is_drawn }) = scanned.as_deref() else { return };
    let (size, is_whole) = (reading.cells.size(), reading.cut_off.is_empty());
    let drawn = drawing.as_ref().map(|it| &it.diagram).filter(|it| *is_drawn && it.size() == size);
    let cells = drawn.unwrap_or(&reading.cells);
    let sketch = Sketch {
        size,
        looks: size.cells().map(|cell| cells.look(cell)).collect(),
        marks: reading.unsure().into_iter().map(|cell| (cell, Mark::Named)).collect(),
    };
    let (is_beside, grid) = (screen.is_wide() || screen.is_squat(), rect(reading.bounds));
    let around = within(picture, grid.inflate(AROUND_GRID * reading.pitch()[0]));
    let height = if is_beside { screen.size.y - 380.0 } else { (screen.size.y - 330.0) / 2.0 };
    let room = |list: &Ui| Vec2::new(list.room, height.clamp(180.0, 460.0));
    page.text(say!("picture-check"), Type::Body, page.skin.theme.text);
    page.columns(
        is_beside,
        [
            &mut |list| add_piece(list, &mut images, picture, [around, grid], room(list)),
            &mut |list| {
                let room = room(list);
                // At the scale of the picture, so that the eye finds the same cell in both.
                let scale = (room / around.size()).min_element();
                list.add(Node { height: px(room.y), ..centred() })
                    .board_picture(sketch.clone(), grid.size() * scale);
            },
        ],
    );
    let mut verdict = |list: &mut Ui| {
        list.choice_row(&[(say!("picture-whole"), true), (say!("picture-part"), false)].map(
            |(label, whole)| {
                (label.clone(), label, Mend::IsWhole(whole).into_action(), whole == is_whole)
            },
        ));
        list.button(say!("analyse"), Proceed, Tone::Primary).with(AutoFocus);
    };
    page.columns(screen.is_wide(), [&mut verdict, &mut add_sides]);
    page.note(say!("picture-size", width = size.width, height = size.height));
}

fn add_sides(list: &mut Ui) {
    let names = [say!("side-left"), say!("side-top"), say!("side-right"), say!("side-bottom")];
    let mut sides = list.add(grid(if list.room < 340.0 { 1 } else { 2 }));
    for (side, name) in Side::ALL.into_iter().zip(names) {
        let (steps, ink) =
            (Adjustable::new(|by| Mend::Side(side, by as i8)), sides.skin.theme.text);
        let node = Node { justify_content: JustifyContent::Center, ..row(GAP) };
        let mut entry = sides.entry(&name, steps.step(1), Tone::Normal, node);
        entry.stepper([Icon::Minus, Icon::Plus], &steps, 72.0, |middle| {
            middle.add(column(0.0)).text(name, Type::Small, ink);
        });
        entry.with(steps);
    }
}
