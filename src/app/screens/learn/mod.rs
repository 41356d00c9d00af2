//! The one page for learning: where to go on, the missed positions, the chapters, and advice.

mod advice;
mod chapter;

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::game::{OpenPuzzles, OpenStation, ReviewRecent, WorkOn};
use crate::app::services::{Navigate, Page, Storage};
use crate::app::ui::{AddPage, AutoFocus, GAP, Sheet, Tone, Type, Ui, grid, row};
use crate::calendar::today;
use crate::messages::say;
use crate::path::{Progress, chapters};
use crate::training::Missed;

pub fn plugin(app: &mut App) {
    app.add_page(Page::Learn, build).rebuild_pages_on::<WorkOn>().add_observer(
        |to: On<Navigate>, mut commands: Commands| {
            if *to == Navigate::To(Page::Learn) {
                commands.trigger(ReviewRecent);
            }
        },
    );
}

fn build(mut sheet: Sheet, work_on: Res<WorkOn>, mut storage: ResMut<Storage>) {
    let ((mut page, screen), progress) = (sheet.open(say!("learn")), Progress::of(&mut storage));
    let (columns, station) = (if screen.is_wide() { 2 } else { 1 }, progress.go_on());
    let mut list = page.add(grid(columns));
    list.room = (list.room + GAP) / f32::from(columns) - GAP;
    let mut go_on = list
        .card(&say!("path-go-on"), OpenStation::visit(station), Tone::Primary, row(1.5 * GAP))
        .with(AutoFocus);
    go_on.icon(Icon::Play, go_on.skin.theme.on_accent);
    go_on.card_words(say!("path-go-on"), station.title(), Tone::Primary);
    let missed = work_on.weaknesses.as_ref().map(|_| Missed::of(&mut storage, today()));
    add_missed(&mut list, missed.as_ref());
    (0..chapters().len()).for_each(|index| chapter::add_row(&mut list, index, &progress));
    // It comes last, since the reviews that it waits for must move nothing.
    work_on.weaknesses.iter().for_each(|found| advice::add_advice(&mut page, found, screen));
}

/// `None` while the recent games are being reviewed. It keeps its height when they are.
fn add_missed(list: &mut Ui, missed: Option<&Missed>) {
    let (name, accent) = (say!("puzzles-missed"), list.skin.theme.accent);
    let lines =
        (list.skin.width(&say!("missed-none"), Type::Small) / (list.room - 12.0 * GAP)).ceil();
    let height = px(48.0 + 19.5 * lines);
    let card = match missed.is_some_and(|missed| missed.due() > 0) {
        true => list.card(&name, OpenPuzzles::Missed, Tone::Normal, row(1.5 * GAP)),
        false => list.panel(row(1.5 * GAP)),
    };
    let mut card = card.adjust(move |node| node.min_height = height);
    card.icon(Icon::Again, accent);
    card.card_words(name, missed.map_or(say!("puzzles-reviewing"), Missed::summary), Tone::Normal);
}
