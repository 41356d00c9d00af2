//! A chapter's row: a picture of its idea, a sign for each lesson and board, and its drill.

use bevy::prelude::*;

use crate::app::art::{Icon, Mark, Sketch};
use crate::app::game::{OpenChapter, OpenPuzzles};
use crate::app::ui::{GAP, Tone, Type, Ui, centred, rest, row, spoken_value};
use crate::messages::say;
use crate::path::{Grade, Progress, Station, chapters};
use crate::training::Pattern;

const PICTURE: Vec2 = Vec2::new(70.0, 56.0);
const SIGN: f32 = 13.0;
/// A narrower row has no room for the picture.
const ROOMY: f32 = 340.0;

pub fn add_row(list: &mut Ui, index: usize, progress: &Progress) {
    let (skin, chapter, room) = (list.skin, &chapters()[index], list.room);
    let title = say!("lesson-place", number = index + 1, title = chapter.title());
    let grades: Vec<_> = Station::of_chapter(index).map(|it| progress.grade(it)).collect();
    let count = |least: Grade| grades.iter().filter(|&&grade| grade >= least).count();
    let spoken = say!(
        "path-spoken",
        done = count(Grade::Done),
        count = grades.len(),
        stars = count(Grade::Best)
    );
    let has_drill = !Pattern::drilled_in(index).is_empty();
    let drill_width = (skin.width(&say!("path-drill"), Type::Small) + 1.5 * GAP).max(56.0);

    let mut both = list.add(Node { align_items: AlignItems::Stretch, ..row(GAP / 2.0) });
    let width = px(room - if has_drill { drill_width + GAP / 2.0 } else { 0.0 });
    let node = Node { width, ..row(1.5 * GAP) };
    let mut card = both.card(&spoken_value(&title, spoken), OpenChapter(index), Tone::Normal, node);
    if let Some(lesson) = chapter.lessons().next().filter(|_| room >= ROOMY) {
        let marks = lesson.named().into_iter().map(|cell| (cell, Mark::Named)).collect();
        card.add(Node {
            width: px(PICTURE.x),
            height: px(PICTURE.y),
            flex_shrink: 0.0,
            ..centred()
        })
        .board_picture(Sketch { marks, ..Sketch::of(&lesson.scene) }, PICTURE);
    }
    let mut words = card.add(rest(GAP / 2.0));
    words.text(title, Type::Strong, skin.theme.text);
    let mut signs = words.add(Node { flex_wrap: FlexWrap::Wrap, ..row(0.0) });
    grades.into_iter().for_each(|grade| add_sign(&mut signs, grade));
    if has_drill {
        let label = spoken_value(&say!("path-drill"), chapter.title());
        both.icon_tile(
            Icon::Again,
            say!("path-drill"),
            &label,
            OpenPuzzles::Drill(index),
            Tone::Normal,
        )
        .adjust(move |node| node.width = px(drill_width));
    }
}

fn add_sign(signs: &mut Ui, grade: Grade) {
    let theme = &signs.skin.theme;
    let square = |side| Node { width: px(side), height: px(side), ..centred() };
    let mut slot = signs.add(square(SIGN));
    let icon = match grade {
        Grade::Best => slot.icon(Icon::Star, theme.accent),
        Grade::Done => slot.icon(Icon::Tick, theme.text),
        Grade::NotDone => {
            let dot = Node { border_radius: BorderRadius::MAX, ..square(5.0) };
            slot.add((dot, BackgroundColor(theme.text_dim.into())));
            return;
        }
    };
    icon.with(square(SIGN));
}
