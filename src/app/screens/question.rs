//! The page that asks before an action which cannot be taken back.

use bevy::prelude::*;

use crate::app::services::{GoAhead, Navigate, Page, Question};
use crate::app::ui::{AddPage, AutoFocus, Sheet, Tone, Type};
use crate::messages::say;

pub fn plugin(app: &mut App) {
    app.add_page(Page::Question, build).rebuild_pages_on::<Question>();
}

fn build(mut sheet: Sheet, question: Res<Question>) {
    let (mut page, _) = sheet.open_narrow(question.heading.clone());
    page.text(question.cost.clone(), Type::Body, page.skin.theme.text);
    page.button(say!("question-no"), Navigate::Back, Tone::Primary).with(AutoFocus);
    page.button(question.yes.clone(), GoAhead, Tone::Normal);
}
